"""Fits the calibration on random studies: python -m training.calibration CORPORA"""
