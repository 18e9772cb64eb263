import type { Example } from '../fit/index.ts';
import { hashText, mix } from '../fit/hash.ts';
import type { AddFeature } from '../fit/matrix.ts';

const TOKEN = /[\p{L}\p{N}]+(?:["״'׳][\p{L}]+)*|\S/gu;

export function addLexicalFeatures({ context }: Example, add: AddFeature): void {
  [context.before.match(TOKEN)?.reverse() ?? [], context.after.match(TOKEN) ?? []].forEach((words, side) => {
    words.forEach((word, distance) => {
      add(hashText(word), 0.4);
      if (distance > 2) return;
      const place = mix(side, distance);
      const weight = 1 / (1 + distance);
      add(mix(place, hashText(word)), weight);
      for (let length = 1; length <= Math.min(3, word.length); length++) {
        add(mix(place + 1, hashText(word, 0, length)), weight);
        add(mix(place + 2, hashText(word, word.length - length)), weight);
      }
    });
  });
}
