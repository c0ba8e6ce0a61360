"""Pictures. They share caches and a palette, so all are drawn on one thread: see `painter.paint`."""
