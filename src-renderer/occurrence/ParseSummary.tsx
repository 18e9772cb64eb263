import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analysis } from '../../src-main/api/types.ts';
import {
  abbreviateFeature,
  contrastParse,
  findNearestParse,
  type ContrastedValue,
} from '../../src-main/concepts/parse-contrast.ts';
import { isSameSegmentation, readTokenParse } from '../../src-main/concepts/token-parse.ts';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { Word } from '../ui/Sentence.tsx';
import './parse-summary.css';

/**
 * The file's own parse is set against the other contenders, and each other parse against it. Where that says nothing,
 * as in a blind reading, a parse is set against the one that is most like it.
 */
export function chooseRivals(name: string, names: string[], contending: string[], own?: string): string[] {
  if (own !== undefined && own !== name) return [own];
  const others = contending.filter((other) => other !== name);
  // Another cut differs in everything, and would hide the finer differences.
  const cutAlike = others.filter((other) => isSameSegmentation(readTokenParse(name), readTokenParse(other)));
  return cutAlike.length > 0
    ? cutAlike
    : [findNearestParse(name, others.length > 0 ? others : names) ?? name];
}

function Value({ differs, children }: Pick<ContrastedValue, 'differs'> & { children: ReactNode }): ReactNode {
  return differs ? <em>{children}</em> : children;
}

/** A column for each segment, in the order of reading. What sets it apart from its `rivals` stands out. */
export function ParseSummary({ name, rivals }: { name: string; rivals: string[] }): ReactNode {
  const segments = contrastParse(name, rivals);
  const isRightToLeft = segments.some(({ form }) => /\p{Script=Hebrew}|\p{Script=Arabic}/u.test(form.text));
  return (
    <span className="token-parse" dir={isRightToLeft ? 'rtl' : 'ltr'}>
      {segments.map(({ form, lemma, partOfSpeech, features, lacks }, at) => (
        <span key={at} className="segment">
          <span className="form">
            <Value differs={form.differs}>
              <Word>{form.text}</Word>
            </Value>
          </span>
          <span className="lemma" title={say`Lemma`}>
            <Value differs={lemma.differs}>
              <Word>{lemma.text}</Word>
            </Value>
          </span>
          <span className="tag" title={say`Part of speech`}>
            <Value differs={partOfSpeech.differs}>{partOfSpeech.text}</Value>
          </span>
          <span className="features" dir="ltr">
            {features.map(({ text, differs }) => differs && <em key={text}>{text}</em>)}
            {lacks.map((feature) => (
              <del key={feature} title={say`This parse has no ${feature}.`}>
                {feature}
              </del>
            ))}
          </span>
          <span className="features" dir="ltr">
            {features.map(
              ({ text, differs }) =>
                !differs && (
                  <span key={text} title={text}>
                    {abbreviateFeature(text)}
                  </span>
                ),
            )}
          </span>
        </span>
      ))}
    </span>
  );
}

const OBSTACLES = {
  segmentation: () => say`Held back at sync: it cuts the token differently`,
  relation: () => say`Held back at sync: the treebank would not be valid`,
};

interface ObstacleProps {
  id: string;
  name: string;
  /** The parses that are asked about together, in one call for all of a word's cards. */
  among?: Analysis[];
}

/** Says so if a sync would not write this parse. It keeps its place while empty, so that nothing moves. */
export function ParseObstacle({ id, name, among }: ObstacleProps): ReactNode {
  const names = among?.map(({ pointed }) => pointed) ?? [name];
  const obstacle = useOperation('review.obstacles', { id, names }).data?.[names.indexOf(name)];
  return (
    <span
      className="parse-obstacle"
      title={obstacle ? say`You can still choose it. The errata will list it.` : undefined}
    >
      {obstacle && (
        <>
          <CirclePause /> {OBSTACLES[obstacle]()}
        </>
      )}
    </span>
  );
}
