"""A tab of a browser that Playwright cannot drive, as WebDriver has it."""

import abc
import json
import time

PATIENCE = 60


class Tab(abc.ABC):
    errors: list[str]
    """What has gone wrong in the pages' scripts."""

    @abc.abstractmethod
    def goto(self, url): ...

    @abc.abstractmethod
    def evaluate(self, expression): ...

    @abc.abstractmethod
    def perform(self, actions): ...

    def wait_for(self, selector):
        """The middle of the first element that matches, once there is one."""
        box = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect().toJSON()"
        deadline = time.monotonic() + PATIENCE
        while not (found := self.evaluate(box)):
            assert time.monotonic() < deadline, (selector, self.evaluate("document.body.innerText"))
            time.sleep(0.1)
        return round(found["x"] + found["width"] / 2), round(found["y"] + found["height"] / 2)

    def click(self, selector):
        x, y = self.wait_for(selector)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])
