import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Context, toContext, parseMarked } from '../../../hebrew/sentence.ts';
import { bundledPath } from '../../../util/paths.ts';

/** The sample corpus's sentences, by homograph and then by analysis. An encoder is calibrated and checked on them. */
export function readSample(): Context[][][] {
  const gold = bundledPath('db', 'sample', 'gold');
  return readdirSync(gold)
    .sort()
    .map((homograph) =>
      readdirSync(join(gold, homograph))
        .sort()
        .map((name) =>
          readFileSync(join(gold, homograph, name), 'utf8')
            .trim()
            .split('\n')
            .map((line) => toContext(parseMarked(line)!, homograph)),
        ),
    );
}
