"""An event loop with no threads, sockets or real time, which runs one callback at a time."""

import asyncio
import contextvars
import heapq
import itertools
from collections import deque
from contextlib import contextmanager


class _Call:
    __slots__ = ("args", "callback", "context")

    def __init__(self, callback, args, context):
        self.callback, self.args = callback, args
        self.context = contextvars.copy_context() if context is None else context

    def cancel(self):
        self.callback = self.args = None


class VirtualLoop(asyncio.AbstractEventLoop):
    def __init__(self):
        self.now = 0.0
        self.tasks = {}  # in the order made, which a set would not keep
        self._ready = deque()
        self._later = []
        self._order = itertools.count()

    def time(self):
        return self.now

    def call_soon(self, callback, *args, context=None):
        self._ready.append(call := _Call(callback, args, context))
        return call

    call_soon_threadsafe = call_soon

    def call_later(self, delay, callback, *args, context=None):
        return self.call_at(self.now + delay, callback, *args, context=context)

    def call_at(self, when, callback, *args, context=None):
        call = _Call(callback, args, context)
        heapq.heappush(self._later, (when, next(self._order), call))
        return call

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coro, **options):
        options.pop("eager_start", None)
        task = asyncio.Task(coro, loop=self, **options)
        self.tasks[task] = None
        task.add_done_callback(self.tasks.pop)
        return task

    def run_in_executor(self, executor, function, *args):
        future = self.create_future()
        try:
            future.set_result(function(*args))
        except Exception as error:
            future.set_exception(error)
        return future

    def get_debug(self):
        return False

    def is_running(self):
        return True

    def is_closed(self):
        return False

    def call_exception_handler(self, context):
        """These come when garbage is collected, which no seed decides."""

    def step(self):
        """Run the next callback, moving time on if none is ready. False if there is none."""
        while True:
            if self._ready:
                call = self._ready.popleft()
            elif self._later:
                when, _, call = heapq.heappop(self._later)
                if call.callback is not None and when > self.now:
                    self.now = when
            else:
                return False
            if call.callback is not None:
                call.context.run(call.callback, *call.args)
                return True

    def kill_tasks(self):
        """End every task without letting time pass."""
        while self.tasks:
            for task in list(self.tasks):
                task.cancel()
            for _ in range(len(self._ready)):
                call = self._ready.popleft()
                if call.callback is not None:
                    call.context.run(call.callback, *call.args)

    def finish(self, work):
        task = self.create_task(work)
        while not task.done():
            assert self.step(), "The task waits for something that nothing will bring."
        return task.result()

    @contextmanager
    def running(self):
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(self)
        try:
            yield self
        finally:
            self.kill_tasks()
            asyncio._set_running_loop(outer)
