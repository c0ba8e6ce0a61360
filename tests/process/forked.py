"""The bot, forked from a process that has imported it already. That saves a test a second for each start."""

import asyncio
import multiprocessing
import os
import signal
import sys

from tests.process.launch import launch


class ForkedBot:
    """It can stand in for an asyncio subprocess."""

    def __init__(self, folder, environment, log, arguments=()):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["bot.cli", "bot.serving", __name__])
        self._process = context.Process(target=_run, args=(folder, environment, log, arguments))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.005)
        return self.returncode


def _run(folder, environment, log, arguments):
    os.chdir(folder)
    os.environ.update(environment)
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.exit(launch(list(arguments)))
