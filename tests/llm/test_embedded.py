"""What the embedded model needs of the machine, and of the installation."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from solo.core import SoloError
from solo.llm import embedded
from solo.llm.catalog import LOCAL_MODELS
from solo.seats.gm import build_seat
from solo.seats.settings import GMSettings

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
needs_runtime = pytest.mark.skipif(not find_spec("xllamacpp"), reason="needs the `local` extra")


@pytest.fixture
def gguf(tmp_path):
    (path := tmp_path / "bad.gguf").write_bytes(b"GGUF" + bytes(999))
    return path


@needs_runtime
def test_a_file_that_is_no_model_is_refused(gguf):
    with pytest.raises(SoloError, match="damaged"):
        embedded.Embedded(gguf, 1024)
    gguf.write_text("text")
    with pytest.raises(SoloError, match="not a GGUF"):
        embedded.Embedded(gguf, 1024)


@needs_runtime
@pytest.mark.parametrize(("kind", "batch"), [("CPU", 32), ("GPU", 512), ("IGPU", 512)])
def test_a_gpu_is_used_where_the_runtime_has_one(gguf, monkeypatch, kind, batch):
    import xllamacpp

    def server(params):
        given.append((params.n_gpu_layers, params.n_batch, params.load_mode.name.endswith("NONE")))
        raise RuntimeError

    given = []
    device = {"type": xllamacpp.ggml_backend_dev_type[f"GGML_BACKEND_DEVICE_TYPE_{kind}"]}
    monkeypatch.setattr(xllamacpp, "get_device_info", lambda: [device | {"description": "It"}])
    monkeypatch.setattr(xllamacpp, "Server", server)
    with pytest.raises(SoloError):
        embedded.Embedded(gguf, 1024)
    assert given == [(-1, batch, kind == "CPU")]


@pytest.mark.parametrize(
    ("error", "machine", "words"),
    [
        (ImportError("libgomp.so.1: cannot open shared object file"), "x86_64", "libgomp1"),
        (ImportError("DLL load failed"), "x86_64", "DLL load failed"),
        (ModuleNotFoundError(), "x86_64", "pip install"),
        (ModuleNotFoundError(), "riscv64", "no build for Linux on riscv64"),
    ],
)
def test_a_runtime_that_cannot_be_loaded_is_explained(gguf, monkeypatch, error, machine, words):
    def refuse(_):
        raise error

    monkeypatch.setattr(embedded, "import_module", refuse)
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setattr("platform.machine", lambda: machine)
    with pytest.raises(SoloError, match=words):
        build_seat(GMSettings(gm="local", model=str(gguf)))


@pytest.mark.parametrize(
    ("system", "machine"),
    [
        *((system, each) for system, machines in embedded.BUILT_FOR.items() for each in machines),
        ("Windows", "ARM64"),
        ("Linux", "armv7l"),
        ("FreeBSD", "amd64"),
    ],
)
def test_the_runtime_is_installed_only_where_it_has_a_wheel(system, machine):
    local = map(Requirement, PROJECT["optional-dependencies"]["local"])
    runtime = next(each for each in local if each.name == "xllamacpp")
    installed = runtime.marker.evaluate({"platform_system": system, "platform_machine": machine})
    assert installed == (machine in embedded.BUILT_FOR.get(system, ()))


def test_the_memory_figures_count_the_prompt_cache():
    for model in LOCAL_MODELS.values():
        assert int(re.search(r"(\d+) GB of memory", model.about)[1]) >= model.loaded + 2


def test_every_package_that_solo_imports_is_declared():
    wanted = sum(PROJECT["optional-dependencies"].values(), PROJECT["dependencies"])
    declared = {canonicalize_name(Requirement(each).name) for each in wanted}
    imported = set()
    for path in (ROOT / "solo").rglob("*.py"):
        for line in re.findall(
            r"^ *(import [\w.]+$|from [\w.]+ import )", path.read_text("utf-8"), re.M
        ):
            imported.add(line.split()[1].partition(".")[0])
    owners = packages_distributions()
    for module in imported - sys.stdlib_module_names - {"solo"}:
        assert declared & {*map(canonicalize_name, owners.get(module, [module]))}, module


def test_the_readmes_commands_suit_windows_powershell_5():
    assert "&&" not in (ROOT / "README.md").read_text("utf-8")
