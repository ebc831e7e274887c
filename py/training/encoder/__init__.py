"""Trains the learned encoder: python -m training.encoder CORPORA. It needs PyTorch, and uses a GPU if there is one."""
