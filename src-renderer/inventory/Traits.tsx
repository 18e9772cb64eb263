import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Traits } from '../../src-main/concepts/index.ts';
import { isolate } from '../i18n/i18n.ts';
import { Field } from '../ui/Field.tsx';

/** Caps have a screen of their own. */
const NAMES = ['lemmas', 'partsOfSpeech', 'features', 'segments', 'telltales'] as const;
type Name = (typeof NAMES)[number];

/** As people write them: ה+קפה, Gender=Fem|Number=Sing. A feature's own values have commas between them. */
const JOINTS: Record<Name, { written: string; read: RegExp }> = {
  lemmas: { written: ', ', read: /[,;|]/ },
  partsOfSpeech: { written: ', ', read: /[\s,;|]/ },
  features: { written: '|', read: /[\s;|]|,(?=\s|[^\s,;|]*=)/ },
  segments: { written: '+', read: /[\s,+]/ },
  telltales: { written: ', ', read: /[\s,;|]/ },
};

export type TraitTexts = Record<Name, string>;

export function textsOf(traits: Traits): TraitTexts {
  return Object.fromEntries(
    NAMES.map((name) => [name, traits[name].join(JOINTS[name].written)]),
  ) as TraitTexts;
}

export function traitsOf(texts: TraitTexts): Partial<Traits> {
  const listOf = (name: Name): string[] =>
    texts[name].split(JOINTS[name].read).flatMap((item) => item.trim() || []);
  return Object.fromEntries(NAMES.map((name) => [name, listOf(name)]));
}

interface Props {
  texts: TraitTexts;
  onChange: (texts: TraitTexts) => void;
  /** The telltale spellings that mining uses while none is given. */
  proposed: readonly string[];
}

/** Folded away, so that a plain analysis stays quick to add. */
export function TraitFields({ texts, onChange, proposed }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <details className="trait-fields">
      <summary>{t('inventory.traitsTitle')}</summary>
      <div className="field-pair">
        {NAMES.map((name) => (
          <Field
            key={name}
            label={t(`traits.${name}`)}
            hint={t(`traitHints.${name}`)}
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
  const { t } = useTranslation();
  const given = NAMES.filter((name) => traits[name].length > 0);
  if (given.length === 0) return null;
  return (
    <dl className="trait-list">
      {given.map((name) => (
        <div key={name}>
          <dt>{t(`traits.${name}`)}</dt>
          <dd>{isolate(textsOf(traits)[name])}</dd>
        </div>
      ))}
    </dl>
  );
}
