"""MFCCs as features."""

import numpy as np
import parselmouth

mfcc = parselmouth.Sound("woman.wav").to_mfcc(number_of_coefficients=13, time_step=0.01)
features = mfcc.to_array()

figures = {
    "features": features,
    "means": np.mean(features, axis=1),
    "matrix": mfcc.to_matrix().values,
    "frame": [mfcc[40].c0, *mfcc[40].c, len(mfcc[40]), mfcc[40, 2], mfcc.get_value_in_frame(41, 2)],
    "sizes": [len(mfcc), sum(1 for _ in mfcc), mfcc.fmin, mfcc.fmax, mfcc.max_n_coefficients],
}
