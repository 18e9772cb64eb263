import { describe, expect, it } from 'vitest';
import { batchesByLength } from '../../../src-main/models/built-in/batches.ts';
import { formFeatures, tokenFeatures } from '../../../src-main/models/built-in/features.ts';
import { EDGE, REACH, windowOf } from '../../../src-main/models/built-in/tokens.ts';
import { reference } from './reference.ts';

describe('windows', () => {
  it.each(reference.cases)('match the Python reference: %#', ({ context, window }) => {
    expect(windowOf(context)).toEqual(window);
  });

  it('keep the nearest tokens on both sides of a target deep in a long sentence', () => {
    const window = windowOf({
      before: `${'רחוק '.repeat(500)}לפני `,
      target: 'עם',
      after: ` אחרי${' רחוק'.repeat(500)}`,
    });
    const far = new Array<string>(REACH - 1).fill('רחוק');
    expect(window).toEqual({ before: [EDGE, ...far, 'לפני'], target: 'עם', after: [EDGE, ...far, 'אחרי'] });
  });

  it('join a glued prefix to the target', () => {
    expect(windowOf({ before: 'אני וה', target: 'עם', after: '' })).toEqual({
      before: [EDGE, 'אני'],
      target: 'והעם',
      after: [EDGE],
    });
  });

  it('never show points to the model', () => {
    expect(windowOf({ before: 'בָּא ', target: 'עִם', after: ' חָבֵר' })).toEqual(
      windowOf({ before: 'בא ', target: 'עם', after: ' חבר' }),
    );
  });
});

describe('features', () => {
  it.each(Object.entries(reference.tokenFeatures))('of %s match the Python reference', (token, features) => {
    expect(tokenFeatures(token)).toEqual(features);
  });

  it.each(Object.entries(reference.formFeatures))('of %s match the Python reference', (form, features) => {
    expect(formFeatures(form)).toEqual(features);
  });

  it.each([
    ['אֹכֶל', 'אוֹכֶל'],
    ['אִפְשֵׁר', 'אִיפְשֵׁר'],
    ['עֻבְדּוֹת', 'עוּבְדּוֹת'],
    ['כִּוּוּן', 'כִּיווּן'],
    ['מָוֶת', 'מָוֶות'],
  ])('are the same for %s and its plene spelling', (defective, plene) => {
    expect(formFeatures(plene)).toEqual(formFeatures(defective));
  });

  it.each([
    ['נָתַן', 'נָתָן'],
    ['שָׂם', 'שָׁם'],
    ['אִתָּהּ', 'אִתָּה'],
  ])('tell %s from %s', (one, other) => {
    expect(formFeatures(one)).not.toEqual(formFeatures(other));
  });
});

describe('batches', () => {
  const windows = Array.from({ length: 2000 }, (_, i) =>
    windowOf({ before: 'א '.repeat(i % 19), target: 'עם', after: ' א'.repeat(i % 17) }),
  );

  it('hold each window once', () => {
    const indices = batchesByLength(windows).flat();
    expect(indices.sort((a, b) => a - b)).toEqual([...windows.keys()]);
  });

  it.each(['before', 'after'] as const)('need little padding %s the target', (side) => {
    const lengths = batchesByLength(windows).map((batch) => batch.map((i) => windows[i]![side].length));
    const padded = lengths.reduce((total, batch) => total + batch.length * Math.max(...batch), 0);
    expect(padded / lengths.flat().reduce((total, length) => total + length)).toBeLessThan(1.2);
  });
});
