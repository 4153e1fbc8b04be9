## Why a position from a layout or a saved game can’t be set up.

position-no-such-square = { $name } n’est pas une case : elles vont de a1 à h8.
position-no-such-kind = Aucun type de pièce ne s’appelle { $name }.
position-super-needs-power = Il faut un pouvoir à un Super.
position-negative = Les points, les crédits et les compteurs ne peuvent pas être négatifs.
position-too-large = La position contient un nombre trop grand.
position-no-waiting-king = Le camp qui n’a pas le trait n’a pas de Roi.
position-bad-id = La pièce en { $square } n’a pas de numéro propre.
position-bad-count = La pièce en { $square } a un compteur hors limites.
position-bad-link = La pièce en { $square } est liée à une pièce qui n’a pas pu l’infecter.
position-bad-pattern = Une pièce a un déplacement qui ne tient pas sur l’échiquier.
position-bad-side = { CAP($piece_the) } en { $square } ne peut pas appartenir au camp { position-side }.
position-bad-form = { CAP($piece_the) } en { $square } ne peut pas prendre la forme { $form_of }.
position-off-board = { CAP($piece_the) } en { $square } sortirait de l’échiquier.
position-overlap = { CAP($piece_the) } en { $square } y chevauche { $other_the }.
position-second = { CAP($piece_the) } en { $square } est de trop : le camp { position-side } a déjà { $kind_a }.
position-side =
    { $side ->
        [white] blanc
        [black] noir
       *[neutral] neutre
    }
position-bad-follow-up = La pièce qui doit enchaîner ne le peut pas.
position-bad-follow-up-count = Le nombre d’enchaînements est hors limites.
position-bad-fate = La pièce qui doit changer de forme ne le peut pas.
position-unsafe-follow-up = Le camp qui a entamé son tour a laissé son Roi en danger.

## The position editor.

editor-ready = Ajoutez des pièces, ou choisissez-en une sur l’échiquier pour la déplacer ou régler son état.
editor-flaw = Position encore impossible. { $flaw }
editor-refused = Cette position est impossible. { $cause }
editor-has-no-game = Cette position est encore en préparation.
editor-empty-square = Il n’y a pas de pièce en { $square }.
editor-no-such-state = { CAP($kind_the) } ne peut pas avoir l’état { $state }.
