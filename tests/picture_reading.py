"""Reading back what a script drew, in the world coordinates of the axes that it left."""

import io

import numpy as np
from PIL import Image

from praatlike.picture import records
from praatlike.picture.picture import Picture
from praatlike.picture.render import render


class Drawing:
    """Runs a script on an emptied picture. `select` keeps only the records with some pen values."""

    def __init__(self, praat, script):
        praat.run(f"Erase all\n{script}")
        self.picture = praat._session.part(Picture)
        self.axes = tuple(self.picture.axes)

    def records(self, kind, **select):
        return [
            record
            for record in self.picture.records
            if isinstance(record, kind)
            and all(getattr(record.pen, name) == value for name, value in select.items())
        ]

    def world(self, x, y):
        """Rows of (x, y), from inches on the page."""
        picture = self.picture
        x = picture.axes.left + (np.atleast_1d(x) - picture.inner.left) / picture.x_scale
        y = picture.axes.bottom + (picture.inner.bottom - np.atleast_1d(y)) / picture.y_scale
        return np.column_stack((x, y))

    def points(self, kind, **select):
        """Rows of (x, y): the centres of Ellipses or Crosses, or the points of a Curve."""
        parts = [self.world(record.x, record.y) for record in self.records(kind, **select)]
        return np.vstack([np.empty((0, 2)), *parts])

    def spans(self, kind, **select):
        """Rows of (x1, y1, x2, y2), of Lines, Arrows, Rectangles or an Image."""
        found = self.records(kind, **select)
        parts = [np.hstack((self.world(r.x1, r.y1), self.world(r.x2, r.y2))) for r in found]
        return np.vstack([np.empty((0, 4)), *parts])

    @property
    def labels(self):
        """(text, x, y) for each label, to 9 decimals."""
        found = []
        for record in self.records(records.Labels):
            points = self.world(record.x, record.y).round(9).tolist()
            texts = [record.text] * len(points) if isinstance(record.text, str) else record.text
            found += [(text, x, y) for text, (x, y) in zip(texts, points, strict=True)]
        return found

    @property
    def texts(self):
        return [text for text, _, _ in self.labels]

    def pixels(self, dpi=100):
        """The PNG of all that was drawn, as (rows, columns, RGB)."""
        image = Image.open(io.BytesIO(render(self.picture, "png", dpi)))
        return np.asarray(image.convert("RGB")).astype(int)
