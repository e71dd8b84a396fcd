"""The parts from which every dialog is built."""
