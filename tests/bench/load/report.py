"""The figures of a run, against their targets."""

from itertools import takewhile

from tests.bench.load.crowd import MOVE_S

LAG_S = 1
CPU_SHARE = 0.12  # of the baseline's
_LEAST_PACE = 0.93  # of one move in 5 s
_NOISE = 1.1  # between two stretches of the same cost
HEADING = (
    "          tables  moves/s  games  CPU ms   kB  global   p50 s   p99 s  missed  answer s"
    "  unanswered   MB  cores: bot  its loop  load  others"
)


def pace(stretch):
    return stretch["moves"] / stretch["seconds"] / stretch["tables"] * MOVE_S


def requests_a_game(stretch):
    """Where players click, nearly all are spent between games, and not on moves."""
    return stretch["global_requests"] * stretch["moves"] / max(stretch["games"], 1)


def holds(stretch):
    trouble = stretch["unanswered"] or stretch["pictures_missed"]
    return stretch["lag_p99_s"] < LAG_S and not trouble and pace(stretch) >= _LEAST_PACE


def line(name, s):
    cores = s["cores"]
    others = max(0, cores["machine"] - cores["bot"] - cores["load"])
    return (
        f"{name:9} {s['tables']:6} {s['moves'] / s['seconds']:8.1f} {s['games']:6}"
        f" {s['cpu_ms']:7.1f} {s['uploaded_bytes'] / 1e3:4.0f} {s['global_requests']:7.2f}"
        f" {s['lag_p50_s']:7.2f} {s['lag_p99_s']:7.2f} {s['pictures_missed']:7}"
        f" {s['answer_max_s']:9.2f} {s['unanswered']:11} {s['memory_bytes'] / 1e6:4.0f}"
        f" {cores['bot']:11.2f} {cores['loop']:9.2f} {cores['load']:5.2f} {others:7.2f}"
    )


def _at_most(what, value, most):
    return what, f"{value:.3g}", f"at most {most}", value <= most


def _none(what, count):
    return what, str(count), "none", count == 0


def _targets(results):
    few, many, mixed = results["few"], results["many"], results["mixed"]
    both = (many, mixed)
    lag_s, slowest = max(s["lag_p99_s"] for s in both), min(map(pace, both))
    table_mb = (many["memory_bytes"] - results["idle_bytes"]) / many["tables"] / 1e6
    growth = f"{many['tables']} tables over {few['tables']}"
    yield "Moves a table in 5 s", f"{slowest:.2f}", "about 1", slowest >= _LEAST_PACE
    yield _at_most("Global requests a move, clicking", many["global_requests"], 0.25)
    yield _at_most("The same, with nudges and typing", mixed["global_requests"], 0.5)
    if plain := results.get("baseline"):
        cpu = many["cpu_ms"] / plain["cpu_ms"]
        yield _at_most("CPU a move, over the baseline's", cpu, CPU_SHARE)
        uploaded = many["uploaded_bytes"] / plain["uploaded_bytes"]
        yield _at_most("Bytes a move, likewise", uploaded, 0.5)
    if "panel_bytes" in many:  # release 0.1.0 did not measure it
        yield _at_most("Kilobytes a panel edit", many["panel_bytes"] / 1e3, 70)
    yield "Click to every message, p99", f"{lag_s:.2f} s", f"under {LAG_S} s", lag_s < LAG_S
    yield _none("Moves whose picture a message missed", sum(s["pictures_missed"] for s in both))
    yield "Memory a table", f"{table_mb:.2f} MB", "under 1 MB", table_mb < 1
    yield _at_most(f"CPU a move, {growth}", many["cpu_ms"] / few["cpu_ms"], _NOISE)
    yield _at_most("Bytes a move, likewise", many["uploaded_bytes"] / few["uploaded_bytes"], _NOISE)
    yield _none("Discord's rules broken", sum(sum(s["violations"].values()) for s in both))
    yield from _mishaps("With the restart", results["mishaps"])
    redrawn_s = results["restart_s"]["table messages"]
    yield _at_most("Seconds from a restart to redrawn public messages", redrawn_s, 20)
    yield _at_most("Seconds from SIGTERM to exit", results["stop_s"], 5)


def _mishaps(when, counts):
    yield _none(f"{when}: not answered in 3 s", counts["unanswered"])
    yield _none(f"{when}: turns never shown", counts["unshown"])
    yield _none(f"{when}: turns cut short", counts["cut_short"])


def verdicts(results):
    """For the parts that were run."""
    if "many" in results:
        yield from _targets(results)
    if solo := results.get("solo"):
        lag_s, moves = solo["lag_p99_s"], pace(solo)
        yield "Solo tables: p99", f"{lag_s:.2f} s", f"under {LAG_S} s", lag_s < LAG_S
        yield "Solo tables: moves a table in 5 s", f"{moves:.2f}", "about 1", moves >= _LEAST_PACE
    if "rush" in results:
        yield from _mishaps("Past capacity", results["mishaps_beyond"])
    if full := results.get("full"):
        met = full["opened"] == full["limit"]
        yield "Tables open when /ddz says that it is full", full["opened"], full["limit"], met


def sizes(results):
    """The stretches where players click, from the fewest tables to the most."""
    found = [
        results.get("few"),
        results.get("many"),
        *results.get("steps", ()),
        results.get("rush"),
    ]
    return sorted(filter(None, found), key=lambda stretch: stretch["tables"])


def gives_out(stretch):
    """The resource that is nearest its limit, and by how much."""
    cores, moves_a_second = stretch["cores"], stretch["moves"] / stretch["seconds"]
    shares = {
        "the event loop's one core": cores["loop"],
        "both cores, shared with the load": cores["machine"] / 2,
        "the 40 global requests a second": stretch["global_requests"] * moves_a_second / 40,
    }
    ranked = sorted(shares, key=shares.get, reverse=True)
    return "; ".join(f"{name}, {shares[name]:.0%}" for name in ranked)


def _show_the_mix(results):
    few, many = results["few"], results["many"]
    automatic = many["events"].get("automatic", 0) / many["moves"]
    print(f"  Forced passes and computers' moves were {automatic:.0%} of all.")
    print(f"  The largest panel edit was {many['largest_panel_bytes'] / 1e3:.0f} kB.")
    for s in (few, many):
        if s["tokenless_p50_s"] is not None:
            lag = f"{s['tokenless_p50_s']:.1f} s (p99 {s['tokenless_p99_s']:.1f} s)"
            print(f"  At {s['tables']} tables, public messages with no token took {lag}.")
    if plain := results.get("baseline"):
        cpu = few["cpu_ms"] / plain["cpu_ms"]
        print(f"  At {few['tables']} tables, CPU a move was {cpu:.2f} of the baseline's.")


def show(results):
    """Prints the verdict, and says whether every target was met."""
    rows = list(verdicts(results))
    print(f"\n{results['format']}, {results['machine']}")
    for what, value, target, met in rows:
        print(f"  {what:50} {value:>9}   {target!s:13} {'met' if met else 'MISSED'}")
    if mixed := results.get("mixed"):
        nudged, typed = (mixed["events"].get(e, 0) / mixed["moves"] for e in ("nudges", "typed"))
        print(f"  Of the mixed moves, {nudged:.0%} were nudged and {typed:.0%} typed.")
        few, many = (requests_a_game(results[size]) for size in ("few", "many"))
        print(f"  Global requests a game: {few:.1f} with few tables, and {many:.1f} with many.")
        took = ", ".join(f"{what} {s:.1f} s" for what, s in results["restart_s"].items())
        print(f"  After kill -9: {took}.")
    if "panel_bytes" in results.get("many", ()):
        _show_the_mix(results)
    held = list(takewhile(holds, stretches := sizes(results)))
    if stretches:
        print(f"  Most tables held: {held[-1]['tables'] if held else 0} (the aim is 1,000).")
    for failed in stretches[len(held) :]:
        print(f"  In use at {failed['tables']}: {gives_out(failed)}.")
    return all(met for *_, met in rows)
