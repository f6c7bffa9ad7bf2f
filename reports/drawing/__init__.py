"""Boards and stock markets as SVG."""
