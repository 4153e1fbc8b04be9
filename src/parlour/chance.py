"""Chance as a keyed hash of a seed and a counter, so that reloading never rerolls."""

import hashlib
import hmac
import secrets

SEED_BYTES = 16
_SEEDS = 256**SEED_BYTES


def new_seed() -> int:
    return secrets.randbits(8 * SEED_BYTES)


def draw(seed: int, purpose: str, count: int, sides: int) -> int:
    """Draw number `count` for `purpose`, from 0 to `sides - 1`.

    Each purpose is its own stream, so a bot's random choice tells nothing about the dice.
    The digest has 256 bits, which leaves the remainder's bias far too small to measure.
    """
    key = (seed % _SEEDS).to_bytes(SEED_BYTES, "big")
    digest = hmac.digest(key, f"{purpose}:{count}".encode(), "sha256")
    return int.from_bytes(digest, "big") % sides


def derive(seed: int, purpose: str, count: int) -> int:
    """A new seed that can be handed out without giving `seed` away."""
    return draw(seed, purpose, count, _SEEDS)


def as_text(seed: int) -> str:
    return f"{seed:0{2 * SEED_BYTES}x}"


def hash_of(seed: int) -> str:
    """Pins a seed down without giving it away. It hashes the text, so `sha256sum` can check it."""
    return hashlib.sha256(as_text(seed).encode()).hexdigest()
