import { createInstance } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { PARTS, type Texts } from './parts.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Texts };
    interpolationFormatTypeMap: { isolate: string; source: string; percent: number; rate: number };
  }
}

export const i18n = createInstance();

void i18n.use(initReactI18next).init({
  lng: 'en',
  resources: {},
  initAsync: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});

for (const { en, he } of PARTS) {
  i18n.addResourceBundle('en', 'translation', en, true);
  i18n.addResourceBundle('he', 'translation', he, true);
}

/** Keeps a name in one script from reordering the text of another around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Never rounds a doubt away to 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return isolate('<1%');
  return `${Math.min(Math.round(share * 100), share < 1 ? 99 : 100)}%`;
}

/** Making a format costs far more than using it. */
const formats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = i18n.language + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(i18n.language, options);
  formats.set(key, format);
  return format.format(value);
}

export const NO_VALUE = '–';

export function number(value: number): string {
  return formatted(value);
}

export function decimal(value: number, digits: number): string {
  return formatted(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** A share that was measured, and so is worth more digits than a risk. */
export function rate(share: number): string {
  return formatted(share, { style: 'percent', maximumSignificantDigits: share < 0.1 ? 2 : 3 });
}

export function moment(iso: string): string {
  return t('app.moment', { at: new Date(iso) });
}

/** Magiah's own models vote under English names, which the Hebrew interface translates. */
export function sourceName(name: string): string {
  if (i18n.language === 'en') return name;
  return name === 'classifier'
    ? t('kinds.classifier')
    : name === 'diacritizer'
      ? t('kinds.diacritizer')
      : name;
}

i18n.services.formatter?.add('isolate', isolate);
i18n.services.formatter?.add('source', (name: string) => isolate(sourceName(name)));
i18n.services.formatter?.add('percent', percent);
i18n.services.formatter?.add('rate', rate);

/** For code outside components, which have `useTranslation`. */
export const t = i18n.t;
