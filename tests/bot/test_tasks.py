import asyncio

from bot.tasks import Tasks


def test_a_failure_is_logged_by_name(harness, caplog):
    async def fail():
        raise ZeroDivisionError

    Tasks().start(fail(), "the sum")
    harness.wait(1)
    assert caplog.messages == ["the sum failed"]


def test_stopping_also_ends_a_task_that_a_dying_one_starts(harness):
    tasks = Tasks()

    async def hydra():
        try:
            await asyncio.sleep(100)
        finally:
            tasks.start(asyncio.sleep(100), "second")

    tasks.start(hydra(), "first")
    harness.run(tasks.stop())
    assert all(task.done() for task in harness.loop.tasks)
    assert harness.loop.now == 0
