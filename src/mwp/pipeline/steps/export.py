"""From trained networks to ONNX graphs."""

from typing import Literal

from mwp.bundle.manifest import Manifest, file_digest, write_manifest
from mwp.bundle.seen import Seen
from mwp.corpus.sampling import spaced
from mwp.corpus.storage import read_examples
from mwp.export.graphs import ExportSettings, export
from mwp.export.router import write_router
from mwp.pipeline.members import own_problems, tree_members
from mwp.pipeline.params import Recipe
from mwp.pipeline.parents import bundle_at
from mwp.pipeline.workspace import Workspace
from mwp.training.networks import load_ad, load_sem
from mwp.training.sem_objective import SemSettings

_ROUTER_PROBLEMS = 40_000  # of each member


def export_step(recipe: Recipe, work: Workspace) -> None:
    """Writes a bundle that can solve, but has neither calibration nor scores yet."""
    settings, folder = recipe.section("export", ExportSettings), work.fresh("exported")
    rows = read_examples(work / "augmented.parquet", "train")
    decoders, sem = tree_members(recipe), recipe.section("sem", SemSettings)
    members: dict[str, Literal["ad", "sem"]] = dict.fromkeys(decoders, "ad")
    members |= {"sem": "sem"} if sem.enabled else {}
    own = {name: spaced(own_problems(member, rows), _ROUTER_PROBLEMS) for name, member in decoders.items()}
    for name, system in members.items():
        load, trained = (load_ad, work / "ad" / name) if system == "ad" else (load_sem, work / "sem")
        gap = export(load, trained, folder / name, settings, own.get(name) or [one.problem for one in rows])
        print(f"Exported {name}. ONNX Runtime is within {gap:.1e} of torch.")
    seen = Seen.of(example.problem for example in rows if not example.origin).hashes
    for place in {sem.take_from, *(member.start_from for member in decoders.values())} - {""}:
        with bundle_at(place) as parent:
            seen |= Seen.load(parent).hashes
    if len(decoders) > 1:
        write_router([*own.values()], folder)
    Seen(seen).save(folder)
    digest = file_digest(work / "augmented.parquet")
    write_manifest(folder, Manifest(recipe.language, recipe.profile, {}, digest, members))
