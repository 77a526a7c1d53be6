"""Only the files: read and decode one, and replace another. Nothing is parsed or queried."""

import os

from praatlike.text.decoding import decode

for _ in range(4000):
    with open(os.environ["SPEECH_DATA"] + "/woman.TextGrid", "rb") as file:
        text = decode(file.read(), "")
    with open("draft", "wb") as file:
        file.write(text.encode())
    os.replace("draft", "saved.TextGrid")
