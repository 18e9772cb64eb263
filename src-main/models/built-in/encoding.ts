// An encoding is the network's whole output for a context: the context's vector, and then a query vector whose dot
// product with a pointed form's vector is that form's score.

/** The width of a pointed form's vector, and so of an encoding's second part. */
const FORM_WIDTH = 128;

export function contextVectorOf(encoding: Float32Array): Float32Array {
  return encoding.subarray(0, -FORM_WIDTH);
}

/** A log score for each form's vector. Only their differences mean anything; `prior.ts` makes probabilities of them. */
export function scoreForms(encoding: Float32Array, forms: readonly Float32Array[]): number[] {
  const start = encoding.length - FORM_WIDTH;
  return forms.map((form) => {
    let score = 0;
    for (let j = 0; j < FORM_WIDTH; j++) score += encoding[start + j]! * form[j]!;
    return score;
  });
}
