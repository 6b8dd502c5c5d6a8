"""The command language: from typed words to a saved change."""
