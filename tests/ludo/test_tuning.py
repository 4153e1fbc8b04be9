from parlour.ludo import tuning
from parlour.ludo.simulation import Series


def tuned(seed):
    tuner = tuning.Tuner(seed)
    list(tuner.run(2))
    return tuner.weights


def test_a_seed_decides_the_weights(monkeypatch):
    monkeypatch.setattr(tuning, "ROUND", 2)
    assert tuning.Tuner(1).weights != tuned(1) == tuned(1) != tuned(2)


def test_tuning_plays_none_of_the_games_that_a_simulation_with_its_seed_would(monkeypatch):
    seeds, play = set(), Series.play

    def noting(series, number):
        seeds.add(series.seed)
        return play(series, number)

    monkeypatch.setattr(tuning, "ROUND", 1)
    monkeypatch.setattr(Series, "play", noting)
    tuned(1)
    assert min(seeds) > 2**64
