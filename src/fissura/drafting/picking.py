"""Which images are most worth a person's time."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import rankdata


def pick(
    looks: np.ndarray,
    doubt: Sequence[float],
    strangeness: Sequence[float],
    wrong: Sequence[bool],
    count: int,
) -> list[int]:
    """One by one: the most uncertain, unfamiliar and corrected, and unlike those before."""
    worth = (rankdata(doubt) + rankdata(strangeness)) / len(looks) + 3 * np.array(wrong)
    places = looks / (looks.std(0) + 0.05)
    apart, picked = np.full(len(looks), np.inf), list[int]()
    for _ in range(min(count, len(looks))):
        merit = worth * (apart + 1e-9) if picked else worth
        merit[picked] = -1
        picked.append(int(merit.argmax()))
        apart = np.minimum(apart, np.linalg.norm(places - places[picked[-1]], axis=1))
    return picked
