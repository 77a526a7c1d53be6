"""Only the files: read one, convert its numbers both ways, and replace another. No queries."""

import os
import re

import orjson

from praatlike.text.decoding import decode

find_numbers = re.compile(r"= ([0-9.]+) ").findall
for _ in range(4000):
    with open(os.environ["SPEECH_DATA"] + "/woman.TextGrid", "rb") as file:
        text = decode(file.read(), "")
    orjson.dumps(list(map(float, find_numbers(text))))
    with open("draft", "wb") as file:
        file.write(text.encode())
    os.replace("draft", "saved.TextGrid")
