"""Records what the Python reference makes of a few sentences, for the app's tests."""

import argparse
import json
from pathlib import Path

import numpy as np
from features import list_form_features, list_token_features
from reference import Context, Model, to_window

SENTENCES = [
    "בצהריים הגישו לילדים ‡אוכל‡ חם וטעים.",
    "הכלב של השכנים ‡אוכל‡ רק בערב",
    "לצערי לא ‡אוכל‡ להגיע ב־3.5.2024, בשעה 10:30…",
    "‡אוכל‡",
    "ד״ר ג׳ונס (מ-MIT) קנה “שתייה” ו‡אוכל‡ ב־1 ₪ – זול?! 🙂",
    f"{'ועוד יום עבר, ' * 8}והוא עדיין ‡אוכל‡ לבד{', וגם מחר' * 8}.",
]
SCORED_FORMS = ["אֹכֶל", "אוֹכֵל", "אוּכַל"]
OTHER_FORMS = ["כִּוּוּן", "מִצְווֹת", "שֵׁירֵת", "עֲדַיִין", "בַּעֲלֵי", "שִׂמְחָה", "וּבְכׇל", "גִּילּוּ", "לוֹ"]
RECORDED_DIMENSIONS = 12


def rounded(values: np.ndarray) -> list[float]:
    return [round(float(value), 5) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("fixture", type=Path, help="the JSON file to write")
    args = parser.parse_args()

    contexts = [Context(*sentence.split("‡")) for sentence in SENTENCES]
    vectors, scores = Model(args.model).run(contexts, SCORED_FORMS)
    fixture = {
        "cases": [
            {
                "context": context._asdict(),
                "window": to_window(context)._asdict(),
                "vectorStart": rounded(vector[:RECORDED_DIMENSIONS]),
                "scores": rounded(row),
            }
            for context, vector, row in zip(contexts, vectors, scores, strict=True)
        ],
        "scoredForms": SCORED_FORMS,
        "tokenFeatures": {
            token: list_token_features(token)
            for token in ("ו", "אוכל", "וכשהשכנים", 'ד"ר', "1", "3.5.2024", "MIT", "...", "<>")
        },
        "formFeatures": {form: list_form_features(form) for form in SCORED_FORMS + OTHER_FORMS},
    }
    args.fixture.write_text(f"{json.dumps(fixture, ensure_ascii=False, indent=2)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
