/** `tenter/core`: the core, with a refusal in place of each feature that has not been imported. */
import './absent-features.js';

export * from '../exports.js';
