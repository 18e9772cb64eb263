import type { ReactNode } from 'react';
import type { Traits } from '../../src-main/concepts/index.ts';
import { isolate, say } from '../i18n/say.ts';
import { Field } from '../ui/Field.tsx';

const TITLES = {
  lemmas: () => say`Lemmas`,
  partsOfSpeech: () => say`Parts of speech`,
  features: () => say`Features`,
  segments: () => say`Segmentation`,
  telltales: () => say`Telltale spellings`,
};

const HINTS = {
  lemmas: () => say`With commas between them.`,
  partsOfSpeech: () => say`Such as NOUN, VERB.`,
  features: () => say`Such as Gender=Fem|Number=Sing.`,
  segments: () => say`Such as ה+קפה.`,
  telltales: () => say`Unpointed spellings of this reading alone.`,
};

/** The traits that are edited as text. Caps have a screen of their own. */
const NAMES = ['lemmas', 'partsOfSpeech', 'features', 'segments', 'telltales'] as const;
type Name = (typeof NAMES)[number];

/** The usual notation: ה+קפה, Gender=Fem|Number=Sing. A feature's own values have commas between them. */
const SEPARATORS: Record<Name, { written: string; read: RegExp }> = {
  lemmas: { written: ', ', read: /[,;|]/ },
  partsOfSpeech: { written: ', ', read: /[\s,;|]/ },
  features: { written: '|', read: /[\s;|]|,(?=\s|[^\s,;|]*=)/ },
  segments: { written: '+', read: /[\s,+]/ },
  telltales: { written: ', ', read: /[\s,;|]/ },
};

export type TraitTexts = Record<Name, string>;

export function formatTraits(traits: Traits): TraitTexts {
  return Object.fromEntries(
    NAMES.map((name) => [name, traits[name].join(SEPARATORS[name].written)]),
  ) as TraitTexts;
}

export function parseTraits(texts: TraitTexts): Partial<Traits> {
  const parseList = (name: Name): string[] =>
    texts[name].split(SEPARATORS[name].read).flatMap((item) => item.trim() || []);
  return Object.fromEntries(NAMES.map((name) => [name, parseList(name)]));
}

interface Props {
  texts: TraitTexts;
  onChange: (texts: TraitTexts) => void;
  /** The telltale spellings that mining uses while none is given. */
  proposed: readonly string[];
}

/** Folded away, so that a plain analysis stays quick to add. */
export function TraitFields({ texts, onChange, proposed }: Props): ReactNode {
  return (
    <details className="trait-fields">
      <summary>{say`Lemmas, grammar and telltale spellings`}</summary>
      <div className="field-pair">
        {NAMES.map((name) => (
          <Field
            key={name}
            label={TITLES[name]()}
            hint={HINTS[name]()}
            placeholder={name === 'telltales' ? proposed.join(', ') : undefined}
            value={texts[name]}
            onChange={(text) => onChange({ ...texts, [name]: text })}
            maxLength={200}
          />
        ))}
      </div>
    </details>
  );
}

export function TraitList({ traits }: { traits: Traits }): ReactNode {
  const given = NAMES.filter((name) => traits[name].length > 0);
  if (given.length === 0) return null;
  return (
    <dl className="trait-list">
      {given.map((name) => (
        <div key={name}>
          <dt>{TITLES[name]()}</dt>
          <dd>{isolate(formatTraits(traits)[name])}</dd>
        </div>
      ))}
    </dl>
  );
}
