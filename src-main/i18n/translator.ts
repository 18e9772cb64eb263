// Gettext-style translation for both processes: the English in the source is the key to its Hebrew.
import { createInstance } from 'i18next';

export const LANGUAGES = ['en', 'he'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Hebrew by English message. Values are numbered, `{{0}}`, and a context follows a bar: `Cap|verb`. */
export type Catalogue = Record<string, string>;

type Tag<Value> = (parts: TemplateStringsArray, ...values: Value[]) => string;

export interface Translator<Value> {
  say: Tag<Value> & {
    /** For English that has two Hebrew renderings: say.context('verb')`Cap`. */
    context: (context: string) => Tag<Value>;
  };
  addHebrew: (catalogue: Catalogue) => void;
}

export function createTranslator<Value>(
  getLanguage: () => Language,
  formatValue: (value: Value) => string,
): Translator<Value> {
  const i18next = createInstance({
    lng: 'he',
    resources: {},
    fallbackLng: false,
    keySeparator: false,
    nsSeparator: false,
    contextSeparator: '|',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  void i18next.init();

  const createTag =
    (context: string): Tag<Value> =>
    (parts, ...values) => {
      const texts = values.map(formatValue);
      if (getLanguage() === 'en') return String.raw({ raw: parts }, ...texts);
      const key = String.raw({ raw: parts }, ...texts.map((_, index) => `{{${index}}}`));
      return i18next.t(key, { context, defaultValue: key, replace: Object.fromEntries(texts.entries()) });
    };

  return {
    say: Object.assign(createTag(''), { context: createTag }),
    addHebrew: (catalogue) => void i18next.addResourceBundle('he', 'translation', catalogue),
  };
}

/** Two forms serve both languages, since Hebrew's plural also reads well after the numeral 2. */
export function plural(count: number, one: string, other: string): string {
  return count === 1 ? one : other;
}

/** Bidi isolation: keeps a name in one script from reordering the text of another script around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
