"""Turns a DeBERTa-v3 classifier's published weights into an ONNX model, without PyTorch.

The network is the one in "DeBERTa: Decoding-enhanced BERT with Disentangled Attention" (He and
others, 2021), for one text at a time.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper, parser
from safetensors.numpy import load_file

_START = """
    words = Gather(word_embeddings, tokens)
    wide = Cast<to = 1>(words)
    x0 = LayerNormalization<epsilon = {epsilon}>(wide, start_norm_weight, start_norm_bias)
    count = Shape(tokens)
    length = Squeeze(count)
    place = Range(zero, length, one)
    column = Unsqueeze(place, second_axis)
    distance = Sub(column, place)
    shifted = Add(distance, longest)
    bucket = Gather(buckets, shifted)
    low = ReduceMin<keepdims = 0>(bucket)
    high = ReduceMax<keepdims = 0>(bucket)
    past_high = Add(high, one)
    used = Range(low, past_high, one)
    near = Sub(bucket, low)
    every_head = Concat<axis = 0>(heads, count, count)
    forward = Expand(near, every_head)
"""
_HEADS = """
    #{0}_product = MatMul({1}, #{0}_weight)
    #{0}_flat = Add(#{0}_product, #{0}_bias)
    #{0}_split = Reshape(#{0}_flat, by_head)
    #{0} = Transpose<perm = [1, {2}]>(#{0}_split)
"""
# Attention adds three scores: word to word, word to distance, and distance to word.
_LAYER = """
    #word_word = MatMul(#query, #key)
    #near_keys = Gather<axis = 2>(#distance_keys, used)
    #word_all = MatMul(#query, #near_keys)
    #word_distance = GatherElements<axis = 2>(#word_all, forward)
    #near_queries = Gather<axis = 1>(#distance_queries, used)
    #all_word = MatMul(#near_queries, #key)
    #distance_word = GatherElements<axis = 1>(#all_word, forward)
    #sum = Sum(#word_word, #word_distance, #distance_word)
    #scores = Mul(#sum, scale)
    #attention = Softmax(#scores)
    #heard = MatMul(#attention, #value)
    #by_word = Transpose<perm = [1, 0, 2]>(#heard)
    #joined = Flatten(#by_word)
    #mixed = Gemm(#joined, #mix_weight, #mix_bias)
    #kept = Add(#mixed, {before})
    #middle = LayerNormalization<epsilon = {epsilon}>(#kept, #mix_norm_weight, #mix_norm_bias)
    #up = Gemm(#middle, #up_weight, #up_bias)
    #bent = Gelu(#up)
    #down = Gemm(#bent, #down_weight, #down_bias)
    #total = Add(#down, #middle)
    {after} = LayerNormalization<epsilon = {epsilon}>(#total, #down_norm_weight, #down_norm_bias)
"""
_END = """
    first = Gather({before}, first_row)
    pooled = Gemm(first, pool_weight, pool_bias)
    bent = Gelu(pooled)
    logits = Gemm(bent, label_weight, label_bias)
    chances = Softmax(logits)
"""
_PARTS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


def convert(folder: Path, target: Path) -> None:
    """Write the model in a folder as ONNX. It takes `tokens`, and gives each label's chance."""
    config = json.loads((folder / "config.json").read_text("utf-8"))
    published = load_file(folder / "model.safetensors")
    heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
    width, longest = config["hidden_size"] // heads, config["max_position_embeddings"]
    values: dict[str, Any] = {
        "word_embeddings": published["deberta.embeddings.word_embeddings.weight"],
        "buckets": _buckets(config["position_buckets"], longest),
        "scale": np.float32((3 * width) ** -0.5),
        "by_head": [-1, heads, width],
        "heads": [heads],
        "longest": longest,
        "zero": 0,
        "one": 1,
        "first_row": [0],
        "second_axis": [1],
    }

    def take(name: str, source: str) -> tuple[Any, Any]:
        weight = values[f"{name}_weight"] = published[f"{source}.weight"].astype(np.float32).T
        bias = values[f"{name}_bias"] = published[f"{source}.bias"].astype(np.float32)
        return weight, bias

    take("start_norm", "deberta.embeddings.LayerNorm")
    take("pool", "pooler.dense")
    take("label", "classifier")
    distances = _distances(published, epsilon)
    steps, layers = _START.format(epsilon=epsilon), config["num_hidden_layers"]
    for n in range(layers):
        layer = {
            name: take(f"l{n}_{name}", f"deberta.encoder.layer.{n}.{source}")
            for name, source in _PARTS.items()
        }
        text = _HEADS.format("query", f"x{n}", "0, 2") + _HEADS.format("key", f"x{n}", "2, 0")
        text += _HEADS.format("value", f"x{n}", "0, 2")
        text += _LAYER.format(before=f"x{n}", after=f"x{n + 1}", epsilon=epsilon)
        steps += text.replace("#", f"l{n}_")
        for name, part, axes in (("queries", "query", (1, 0, 2)), ("keys", "key", (1, 2, 0))):
            weight, bias = layer[part]
            by_head = (distances @ weight + bias).reshape(-1, heads, width)
            values[f"l{n}_distance_{name}"] = by_head.transpose(axes)
    model = parser.parse_model(
        '<ir_version: 9, opset_import: ["" : 20]>'
        "deberta (int64[N] tokens) => (float[1, L] chances)"
        f"{{ {steps} {_END.format(before=f'x{layers}')} }}"
    )
    for name, value in values.items():
        model.graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
    onnx.helper.set_model_props(model, {"labels": json.dumps(config["id2label"])})
    onnx.save(model, target)


def _distances(published: dict[str, Any], epsilon: float) -> Any:
    """The embedding of each bucket of distances between two words, normalised."""
    raw = published["deberta.encoder.rel_embeddings.weight"].astype(np.float32)
    even = (raw - raw.mean(-1, keepdims=True)) / np.sqrt(raw.var(-1, keepdims=True) + epsilon)
    norm = "deberta.encoder.LayerNorm"
    return even * published[f"{norm}.weight"] + published[f"{norm}.bias"]


def _buckets(count: int, longest: int) -> Any:
    """Map each distance from -longest up to a bucket: linear when near, logarithmic when far."""
    distance, near = np.arange(-longest, longest + 1), count // 2
    size = np.maximum(np.abs(distance), near)
    far = np.ceil(np.log(size / near) / np.log((longest - 1) / near) * (near - 1)) + near
    bucket = np.where(np.abs(distance) <= near, distance, far * np.sign(distance))
    return np.clip(bucket + count, 0, 2 * count - 1).astype(np.int64)
