"""`ddz train`: make the computer players' weights by self-play."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.mode_option import read_mode
from bot.cli.printing import emit, refuse
from bot.rules.modes import MODES

SHIPPED_STEPS = 11_000


def train(
    folder: Annotated[
        Path, typer.Argument(help="For the checkpoints and the finished weights.npz.")
    ] = Path("runs/default"),
    seed: Annotated[int, typer.Option(min=0, max=2**62)] = 0,
    steps: Annotated[
        int,
        typer.Option(
            min=1,
            max=10**9,
            help="Each is about 200 games. Modes other than happy take fewer.",
        ),
    ] = SHIPPED_STEPS,
    mode: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Train only these; the rest keep their shipped weights.",
        ),
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="With --mode happy: train these weights further, in steps of twice the games.",
        ),
    ] = None,
) -> None:
    """Train the computer players by self-play, on one core. Run it again to resume."""
    modes = [*map(read_mode, mode or MODES)]
    try:
        from threadpoolctl import threadpool_limits
    except ImportError:
        refuse("Training needs an extra: pip install 'doudizhu-bot[train]'")
    from bot.ai import weights
    from bot.ai.training import _all_modes, run

    out = folder / "weights.npz"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # More threads would add up in another order, and so give other weights.
        with threadpool_limits(1):
            weights.save(out, *_all_modes.train(modes, seed, steps, folder, start))
    except (weights.BadWeights, _all_modes.Untrainable) as error:
        refuse(str(error))
    except run.BadCheckpoint as error:
        refuse(f"{error} Give another folder to start afresh.")
    except OSError as error:
        refuse(f"{folder} cannot be used: {error.strerror}")
    except KeyboardInterrupt:
        typer.echo("Stopped. The same command goes on from the last checkpoint.", err=True)
        raise typer.Exit(130) from None
    emit(f"Wrote {out}. Compare it with the shipped weights: ddz arena {out} expert")
