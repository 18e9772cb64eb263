import { createInstance } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { PARTS, type Texts } from './parts.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Texts };
    interpolationFormatTypeMap: { isolate: string; percent: number };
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

export function number(value: number): string {
  return value.toLocaleString(i18n.language);
}

i18n.services.formatter?.add('isolate', isolate);
i18n.services.formatter?.add('percent', percent);

/** For code outside components, which have `useTranslation`. */
export const t = i18n.t;
