// The interface's language, and figures and dates as that language writes them.
import { create } from 'zustand';
import { isolate, type Language } from '../../src-main/i18n/translator.ts';

/** The app subscribes, and so redraws everything. A memoized component that shows text must subscribe too. */
export const useLanguage = create<Language>(() => 'en');
export const getLanguage = useLanguage.getState;

export const NO_VALUE = '–';

/** Making an Intl format costs far more than using one. */
const formats = new Map<string, unknown>();

function getFormat<Format, Options>(
  Constructor: new (locale: string, options?: Options) => Format,
  options?: NoInfer<Options>,
): Format {
  const key = Constructor.name + getLanguage() + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Constructor(getLanguage(), options));
  return formats.get(key) as Format;
}

export function formatNumber(value: number): string {
  return getFormat(Intl.NumberFormat).format(value);
}

export function formatDecimal(value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return getFormat(Intl.NumberFormat, options).format(value);
}

/** An F1 score, or a coefficient of agreement. */
export const formatScore = (value: number): string => formatDecimal(value, 3);

/** A whole percentage, which is 0% or 100% only when the share is exactly that. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.005) return isolate('<1%');
  return `${Math.min(Math.round(share * 100), share < 1 ? 99 : 100)}%`;
}

/** A measured share, which is worth more digits than an estimated risk. */
export function formatRate(share: number): string {
  const options = { style: 'percent', maximumSignificantDigits: share < 0.1 ? 2 : 3 } as const;
  return getFormat(Intl.NumberFormat, options).format(share);
}

export function formatDate(iso: string): string {
  return getFormat(Intl.DateTimeFormat).format(new Date(iso));
}

export function formatDateTime(iso: string): string {
  return getFormat(Intl.DateTimeFormat, { dateStyle: 'medium', timeStyle: 'short' }).format(new Date(iso));
}
