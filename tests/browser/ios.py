"""What in a style sheet or a script is too new for the oldest iOS that the page works on.

The facts are MDN's browser-compat-data. The language itself is held back by tsconfig.json.
"""

import collections
import functools
import json
import re
from pathlib import Path

OLDEST = (16, 5)
# iOS ignores these, and loses nothing by it.
IGNORED = {"cursor", "overflow-anchor", "resize"}
DATA = Path(__file__).parents[2] / "node_modules/@mdn/browser-compat-data/data.json"


def too_new_css(text):
    css, faults, blocks = _data()["css"], [], []
    text = re.sub(r'/\*.*?\*/|"[^"]*"', "", text, flags=re.DOTALL)
    functions = _too_new_names(css["types"], css["properties"]["transform"])
    for raw, end in re.findall(r"([^{};]*)([{};])", text):
        part = raw.strip()
        if end == "{":
            faults += _prelude_faults(part, blocks)
            blocks.append(part)
        elif end == "}":
            blocks.pop()
        else:
            name, _, value = (each.strip() for each in part.partition(":"))
            feature = {} if name in IGNORED else css["properties"].get(name, {})
            if not _works(feature) and f"-webkit-{part};" not in text:
                faults.append(name)
            words = re.findall(r"[a-z][\w-]*", value)
            faults += [word for word in words if not _works(feature.get(word, {}))]
            faults += [call for call in re.findall(r"([\w-]+)\(", value) if call in functions]
    return faults


def too_new_script(text):
    """Members that no interface had by then, but for names that the script itself brings in."""
    code = re.sub(r"/\*.*?\*/|//[^\n]*|\.style\.\w+", "", text, flags=re.DOTALL)
    own = set(re.findall(r"(?<![.\w])\w+|(?<=this\.)\w+(?= =)", text))
    members = set(re.findall(r"(?<!\.)\.(\w+)", code)) - own
    interfaces = set(re.findall(r"\bnew (\w+)", code)) - set(re.findall(r"class (\w+)", code))
    api = _data()["api"]
    faults = members & _too_new_names(api, _data()["javascript"]["builtins"])
    return sorted(faults | {name for name in interfaces if not _works(api.get(name, {}))})


def _prelude_faults(prelude, blocks):
    css = _data()["css"]
    is_nested = any(not block.startswith("@") for block in blocks)
    if rule := re.match(r"@([\w-]+)", prelude):
        # Before 17.3, Safari can drop the declarations beside a nested at-rule.
        return [prelude] if is_nested or not _works(css["at-rules"][rule[1]]) else []
    # Before 17.2, a nested rule that starts with an element's name is read as a declaration.
    faults = [prelude] if is_nested and prelude[0].isalpha() else []
    pseudos = re.findall(r":([\w-]+)", prelude)
    return faults + [name for name in pseudos if not _works(css["selectors"].get(name, {}))]


def _too_new_names(*trees):
    verdicts = collections.defaultdict(list)

    def visit(tree):
        for name, feature in tree.items():
            if name != "__compat":
                verdicts[name.removesuffix("_static")].append(_works(feature))
                visit(feature)

    for tree in trees:
        visit(tree)
    return {name for name, works in verdicts.items() if not any(works)}


def _works(feature):
    if "__compat" not in feature:
        return True
    support = feature["__compat"]["support"]["safari_ios"]
    return any(
        re.fullmatch(r"[≤\d.]+", str(entry["version_added"]))
        and tuple(map(int, entry["version_added"].lstrip("≤").split("."))) <= OLDEST
        and not {"prefix", "alternative_name", "flags"} & entry.keys()
        for entry in (support if isinstance(support, list) else [support])
    )


@functools.cache
def _data():
    return json.loads(DATA.read_bytes())
