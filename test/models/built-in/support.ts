import { scoreForms } from '../../../src-main/models/built-in/encoding.ts';

/** Scores the forms in each context straight from the model, with no cache. */
export async function scorePointings(model, contexts, forms) {
  const vectors = model.embedForms(forms);
  return (await model.computeEncodings(contexts)).map((encoding) => scoreForms(encoding, vectors));
}
