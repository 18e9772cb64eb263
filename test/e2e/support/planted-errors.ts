import { ALLOWED_FILE, POSSIBLE_FILE } from '../../support/workspace.ts';
import { corpusOf, press, visit } from './visit.ts';

const sentences = (count, before) =>
  Array.from({ length: count }, (_, index) => `${before} ‡אפשר‡ לעבוד ביום ${index}.`);

/** Analysis 1 is "he allowed". Its sentences with אי are wrong. */
export async function visitGold({ wrong, right }) {
  const { corpus, gold } = await corpusOf({
    [ALLOWED_FILE]: [...sentences(wrong, 'אי'), ...sentences(right, 'הוא')],
    [POSSIBLE_FILE]: sentences(right, 'אולי'),
  });
  const { page } = await visit(corpus);
  await press(page, 'Shift+J');
  return { page, gold };
}
