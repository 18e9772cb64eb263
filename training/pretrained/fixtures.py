"""Writes tiny models with random weights, and the references' answers for them, for the app's tests."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import encoder_reference
import nakdimon_reference
import numpy as np
import torch
from export import SAMPLE, export
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import BertConfig, BertForMaskedLM, PreTrainedModel, XLMRobertaConfig, XLMRobertaForMaskedLM

OUT = Path(__file__).parents[2] / "test/models/pretrained/fixtures"
PIECES = 200
LAYERS = 2
REACH = 6
SIZES = {
    "vocab_size": PIECES,
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_attention_heads": 2,
    "num_hidden_layers": LAYERS + 1,
    "max_position_embeddings": 96,
}
SENTENCES = [
    "‡אפשר‡",
    "‡אפשר‡ לשבת כאן עד הערב?",
    "המנהל החדש לא ‡אפשר‡",
    "ירד גשם, וכש‡אפשר‡ היה לצאת כבר החשיך.",
    'היא אמרה: "‡אפשר‡", וסגרה את הדלת.',
    "אי-‡אפשר‡ או אפשר-אפשר, זו השאלה",
    "אפשר-‡אפשר‡ הוא ענה",
    "ב־2019 צה״ל [כך נמסר] ‡אפשר‡ ל-Wi-Fi לפעול… 😀 ☃ שוב",
    "אחרי שנים של דיונים ארוכים בוועדה ובמליאה החוק ‡אפשר‡ לכל תושב לבקש את המסמכים שלו בלי לשלם דבר",
]
POINTINGS = [
    *((sentence, ["אֶפְשָׁר", "אִפְשֵׁר"]) for sentence in SENTENCES),
    ("בבית יש ‡דוד‡ חדש", ["דּוּד", "דּוֹד", "דָּוִד"]),
    ("הוא ‡שם‡ את הספר", ["שָׂם", "שָׁם", "שֵׁם"]),
    ("זה ‡ספרך‡ הראשון", ["סִפְרְךָ", "סַפָּרֵךְ"]),
]


def unigram() -> Tokenizer:
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.normalizer = normalizers.NFKC()
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
    )
    special = ["<s>", "<pad>", "</s>", "<unk>"]
    tokenizer.train_from_iterator(
        sample_lines(), trainers.UnigramTrainer(vocab_size=PIECES, special_tokens=special, unk_token="<unk>")
    )
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), trim_offsets=False)
    return tokenizer


def word_piece() -> Tokenizer:
    tokenizer = Tokenizer(models.WordPiece())
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    tokenizer.train_from_iterator(
        sample_lines(), trainers.WordPieceTrainer(vocab_size=PIECES, special_tokens=special)
    )
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def sample_lines() -> list[str]:
    return [path.read_text(encoding="utf-8").replace("‡", "") for path in sorted(SAMPLE.glob("*/*.txt"))]


def write_encoder(folder: Path, model: PreTrainedModel, tokenizer: Tokenizer) -> None:
    for name, parameter in model.named_parameters():
        torch.nn.init.normal_(parameter, mean=float(name.endswith("LayerNorm.weight")), std=0.3)
    with TemporaryDirectory() as scratch:
        checkpoint = Path(scratch)
        model.save_pretrained(checkpoint)
        tokenizer.save(str(checkpoint / "tokenizer.json"), pretty=False)
        export(checkpoint, LAYERS, folder)
        reference = encoder_reference.Reference(checkpoint, LAYERS)
        for name in ("model.safetensors", "tokenizer.json"):
            (folder / name).write_bytes((checkpoint / name).read_bytes())
        cases = []
        for sentence in SENTENCES:
            ids, start, end = reference.window(*sentence.split("‡"), reach=REACH)
            vector = reference.vector(ids, start, end).astype(float).round(4).tolist()
            cases.append(
                {"sentence": sentence, "window": {"ids": ids, "start": start, "end": end}, "vector": vector}
            )
    write_expected(folder, {"reach": REACH, "cases": cases})


def write_nakdimon(folder: Path) -> None:
    """Each output sums random rows over the letters on each side, so that any wrong id shows."""
    random = np.random.default_rng(0)
    tables = nakdimon_reference.dataset
    nodes, outputs, constants = [], [], [numpy_helper.from_array(np.array(1), "axis")]
    for name, classes in {"N": tables.NIQQUD_SIZE, "D": tables.DAGESH_SIZE, "S": tables.SIN_SIZE}.items():
        table = random.normal(size=(tables.LETTERS_SIZE, classes)).astype(np.float32)
        table[0] = 0
        constants.append(numpy_helper.from_array(table, f"{name} table"))
        nodes += [
            helper.make_node("Gather", [f"{name} table", "input"], [f"{name} rows"]),
            helper.make_node("CumSum", [f"{name} rows", "axis"], [f"{name} before"]),
            helper.make_node("CumSum", [f"{name} rows", "axis"], [f"{name} after"], reverse=1),
            helper.make_node("Sub", [f"{name} before", f"{name} after"], [name]),
        ]
        outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", "length", classes]))
    letters = helper.make_tensor_value_info("input", TensorProto.INT32, ["batch", "length"])
    graph = helper.make_graph(nodes, "diacritizer", [letters], outputs, constants)
    model = helper.make_model(
        graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8
    ).SerializeToString()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.onnx").write_bytes(model)
    reference = nakdimon_reference.Reference(model)
    cases = [
        {"sentence": sentence, "forms": forms, "scores": reference.scores(*sentence.split("‡"), forms)}
        for sentence, forms in POINTINGS
    ]
    write_expected(folder, {"cases": cases})


def write_expected(folder: Path, expected: object) -> None:
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    torch.manual_seed(0)
    write_encoder(OUT / "roberta", XLMRobertaForMaskedLM(XLMRobertaConfig(**SIZES)), unigram())
    write_encoder(OUT / "bert", BertForMaskedLM(BertConfig(**SIZES)), word_piece())
    write_nakdimon(OUT / "nakdimon")
