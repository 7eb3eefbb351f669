"""Turning the published weights of SmolLM2 or SmolLM3 into a GGUF file."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (lets numpy read bfloat16)
import numpy as np
from safetensors import safe_open

_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}


def convert(
    folder: Path,
    target: Path,
    title: str,
    precision: str,
    progress: Callable[[str, int, int], None],
) -> None:
    """Write the model in `folder` to `target`."""
    config = _json(folder / "config.json")
    out = gguf.GGUFWriter(target, config["model_type"])
    try:
        out.add_name(title)
        out.add_file_type(gguf.LlamaFileType[f"MOSTLY_{precision}"])
        _add_shape(out, config)
        _add_tokenizer(out, folder, config)
        _add_weights(out, folder, config, precision, progress)
        out.write_header_to_file()
        out.write_kv_data_to_file()
        out.write_tensors_to_file()
    finally:
        out.close()


def _json(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def _add_shape(out: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_rope_freq_base(config["rope_theta"])
    out.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_vocab_size(config["vocab_size"])


def _add_tokenizer(out: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer, settings = _json(folder / "tokenizer.json"), _json(folder / "tokenizer_config.json")
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {
        token["content"]: gguf.TokenType.CONTROL
        if token["special"]
        else gguf.TokenType.USER_DEFINED
        for token in added
    }
    merges = tokenizer["model"]["merges"]
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    out.add_token_list(tokens)
    out.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    out.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    if settings.get("bos_token"):
        out.add_bos_token_id(vocabulary[settings["bos_token"]])
    out.add_eos_token_id(vocabulary[settings["eos_token"]])
    out.add_add_bos_token(False)
    out.add_chat_template(
        settings.get("chat_template") or (folder / "chat_template.jinja").read_text("utf-8")
    )


def _add_weights(
    out: gguf.GGUFWriter,
    folder: Path,
    config: dict[str, Any],
    precision: str,
    progress: Callable[[str, int, int], None],
) -> None:
    renamed = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with ExitStack() as stack:
        paths = sorted(folder.glob("model*.safetensors"))
        shards = [stack.enter_context(safe_open(path, framework="numpy")) for path in paths]
        tensors = [(shard, name) for shard in shards for name in shard.keys()]  # noqa: SIM118
        for done, (shard, name) in enumerate(tensors, 1):
            weight = shard.get_tensor(name).astype(np.float32)
            if count := heads.get(name.split(".")[-2]):
                # The hub keeps each head's rotary pairs in two halves; llama.cpp, side by side.
                halves = weight.reshape(count, 2, -1, weight.shape[1])
                weight = halves.swapaxes(1, 2).reshape(weight.shape)
            kind = None
            if weight.ndim > 1:
                # The embeddings are also the output layer, which suffers most from few bits.
                kind = gguf.GGMLQuantizationType["Q8_0" if "embed" in name else precision]
                weight = gguf.quantize(weight, kind)
            new_name = renamed.get_name(name, try_suffixes=(".weight",)) or name
            out.add_tensor(new_name, weight, raw_dtype=kind)
            progress("Converting", done, len(tensors))
