"""Turns the corpus into the arrays that training reads."""

import argparse
import pickle
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from corpus import GENRES, read_sentences
from dataset import MAX_READINGS, NO_LABEL, Dataset, Vocabulary
from features import EDGE, list_form_features, list_token_features
from pointing import is_fully_pointed, parse_sounds, plene_spelling
from tokens import is_hebrew, unpointed

TOKEN_FEATURES = 90_000
FORM_FEATURES = 60_000
MIN_READING_SHARE = 0.003

#: A token's spelling, and its reading where the text is pointed.
Word = tuple[str, str | None]


@cache
def reading_of(token: str) -> str | None:
    return "".join(map(str, parse_sounds(token))) if is_hebrew(token) and is_fully_pointed(token) else None


def spell_as_unpointed_text(texts: dict[str, list[list[str]]]) -> dict[str, list[list[Word]]]:
    """A defectively spelled word takes its commonest spelling in the other genres, else the rules'."""
    spellings: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    for name, sentences in texts.items():
        if GENRES[name].trust and not GENRES[name].defective:
            for token, count in Counter(token for tokens in sentences for token in tokens).items():
                spellings[reading_of(token)][unpointed(token)] += count

    @cache
    def word(token: str, defective: bool) -> Word:
        reading = reading_of(token)
        if reading is None or not defective:
            return unpointed(token), reading
        seen = spellings.get(reading)
        return seen.most_common(1)[0][0] if seen else plene_spelling(token), reading

    return {
        name: [[word(token, GENRES[name].defective) for token in tokens] for tokens in sentences]
        for name, sentences in texts.items()
    }


def reading_shares(texts: dict[str, list[list[Word]]]) -> dict[str, dict[str, float]]:
    """For each spelling in the pointed text, the shares of its commonest readings."""
    counts: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for name, sentences in texts.items():
        genre = GENRES[name]
        for (spelling, reading), count in Counter(word for words in sentences for word in words).items():
            if reading and genre.trust:
                counts[spelling][reading] += count * genre.weight * genre.trust
    shares = {}
    for spelling, readings in counts.items():
        total = sum(readings.values())
        common = Counter(readings).most_common(MAX_READINGS)
        shares[spelling] = {reading: n / total for reading, n in common if n / total >= MIN_READING_SHARE}
    return shares


def choose_features(bags: Sequence[list[str]], counts: Sequence[float], size: int) -> Vocabulary:
    """The commonest features. A part that only one word has would merely repeat that word's own feature."""
    frequency: defaultdict[str, float] = defaultdict(float)
    for bag, count in zip(bags, counts, strict=True):
        for feature in bag:
            frequency[feature] += count
    sharers = Counter(feature for bag in bags for feature in bag)
    largest_sharer: defaultdict[str, float] = defaultdict(float)
    for bag, count in zip(bags, counts, strict=True):
        for feature in bag[1:]:
            largest_sharer[feature] = max(largest_sharer[feature], count)
    worth = {
        feature: min(total, (total - largest_sharer[feature]) * 1.5, sharers[feature] * 20)
        if feature in largest_sharer
        else total
        for feature, total in frequency.items()
    }
    return Vocabulary(sorted(feature for feature, _ in Counter(worth).most_common(size)))


def build_dataset(data: Path) -> Dataset:
    pointed = {name: read_sentences(data, genre) for name, genre in GENRES.items()}
    # Readings are compared as sounds; features are taken from a form as it was written.
    written = {reading_of(token): token for text in pointed.values() for tokens in text for token in tokens}
    texts = spell_as_unpointed_text(pointed)
    shares = reading_shares(texts)
    words = [word for sentences in texts.values() for sentence in sentences for word in sentence]
    counts = Counter(spelling for spelling, _ in words)
    spellings = [EDGE, *counts]
    counts[EDGE] = len(words)

    # A Hebrew word that is never pointed is its own only form, known by its letters.
    form_ids: dict[str, int] = {}
    forms = np.zeros((len(spellings), MAX_READINGS), np.int32)
    priors = np.zeros((len(spellings), MAX_READINGS), np.float32)
    for row, spelling in enumerate(spellings):
        if is_hebrew(spelling):
            for column, (reading, share) in enumerate(shares.get(spelling, {spelling: 1.0}).items()):
                forms[row, column] = form_ids.setdefault(reading, len(form_ids))
                priors[row, column] = share
    form_counts = np.bincount(forms.ravel(), (priors * np.array([[counts[s]] for s in spellings])).ravel())

    token_bags = [list_token_features(spelling) for spelling in spellings]
    form_bags = [list_form_features(written[f]) if f in written else list_token_features(f) for f in form_ids]
    token_vocabulary = choose_features(token_bags, [counts[s] for s in spellings], TOKEN_FEATURES)
    form_vocabulary = choose_features(form_bags, form_counts.tolist(), FORM_FEATURES)
    rows = {spelling: row for row, spelling in enumerate(spellings)}
    columns = {(s, reading): column for s in shares for column, reading in enumerate(shares[s])}
    return Dataset(
        spellings=spellings,
        tokens=np.array([rows[spelling] for spelling, _ in words], np.int32),
        labels=np.array([columns.get(word, NO_LABEL) for word in words], np.int8),
        lengths=np.array([len(sentence) for sentences in texts.values() for sentence in sentences]),
        genres=np.repeat(list(texts), [len(sentences) for sentences in texts.values()]),
        forms=forms,
        priors=priors,
        token_vocabulary=token_vocabulary,
        form_vocabulary=form_vocabulary,
        token_bags=token_vocabulary.matrix(token_bags),
        form_bags=form_vocabulary.matrix(form_bags),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds plain-text and pointed-text")
    parser.add_argument("work", type=Path)
    args = parser.parse_args()
    dataset = build_dataset(args.data)
    args.work.mkdir(parents=True, exist_ok=True)
    (args.work / "dataset.pickle").write_bytes(pickle.dumps(dataset))
    for name in GENRES:
        print(f"{name}: {dataset.lengths[dataset.genres == name].sum()} tokens")


if __name__ == "__main__":
    main()
