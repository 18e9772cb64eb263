import type { AppState, Preferences } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { getLanguage, useLanguage } from '../i18n/locale.ts';
import { invalidateQueries } from './queries.ts';
import { notifyOfError, useApp } from './store.ts';

export const TEXT_SCALE = { min: 0.7, max: 2, step: 0.1 };

export async function applyAppState(app: AppState): Promise<void> {
  const { language, theme, textScale } = app.preferences;
  const systemLanguage = navigator.language.startsWith('he') ? 'he' : 'en';
  const root = document.documentElement;
  const resolvedLanguage = language === 'system' ? systemLanguage : language;
  root.lang = resolvedLanguage;
  root.dir = resolvedLanguage === 'he' ? 'rtl' : 'ltr';
  root.dataset.theme = theme;
  root.style.setProperty('--text-scale', String(textScale));
  const isNewLanguage = getLanguage() !== resolvedLanguage;
  useLanguage.setState(resolvedLanguage);
  useApp.setState({ app });
  // The host's own messages follow the window's language.
  await call('app.speak', { language: resolvedLanguage }).catch(notifyOfError);
  if (isNewLanguage) invalidateQueries();
}

/** Queued with the writes, since the expert's name signs them. */
export function savePreferences(changes: Partial<Preferences>): void {
  const { app } = useApp.getState();
  if (app) void applyAppState({ ...app, preferences: { ...app.preferences, ...changes } });
  inOrder(() => call('app.prefer', changes)).catch(notifyOfError);
}

export function stepTextScale(steps: number): void {
  const { min, max, step } = TEXT_SCALE;
  const scale = (useApp.getState().app?.preferences.textScale ?? 1) + steps * step;
  savePreferences({ textScale: Math.min(max, Math.max(min, Number(scale.toFixed(1)))) });
}
