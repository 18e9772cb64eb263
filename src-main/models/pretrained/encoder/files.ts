/** What an installed encoder's folder holds. */
export const GRAPH = 'model.onnx';
export const WEIGHTS = 'weights.bin';
export const WORDS = 'words.bin';
export const TOKENIZER = 'tokenizer.json';
