// The real window over a scripted host, whose replies a test can hold back or fail.
import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { expect, onTestFinished, vi } from 'vitest';
import { App } from '../../../src-renderer/app/App.tsx';
import { waitForEarlierTasks } from '../../../src-renderer/host/in-order.ts';
import { launch } from '../../../src-renderer/state/corpus.ts';
import { useApp } from '../../../src-renderer/state/store.ts';

export const vote = (name, kind, answer, probabilities = null) => ({
  source: { name, kind },
  answer,
  probabilities,
});

export function occurrence(id, overrides = {}) {
  return {
    id,
    homograph: 'ספר',
    sentence: { before: 'זה ', target: 'ספר', after: ` ${id}` },
    label: 1,
    consensus: 1,
    suggestion: 2,
    risk: 0.8,
    disputed: true,
    votes: [vote('A', 'tagger', 1), vote('classifier', 'classifier', 2, { 1: 0.03, 2: 0.97 })],
    decisions: [],
    conflicts: [],
    rivalTexts: [],
    deletions: [],
    flagged: false,
    note: null,
    notes: [],
    isHard: false,
    ...overrides,
  };
}

export const occurrences = (count) => Array.from({ length: count }, (_, index) => occurrence(`s${index}`));

function homographOf(queue) {
  const disputes = queue.filter(({ disputed }) => disputed);
  return {
    form: 'ספר',
    guideline: 'A barber cuts hair.',
    analyses: [
      { digit: 1, pointed: 'סֵפֶר', gloss: 'book' },
      { digit: 2, pointed: 'סַפָּר'.normalize(), gloss: 'barber' },
    ],
    reliability: { A: 0.96, classifier: 0.9 },
    recent: [],
    isOutdated: false,
    progress: {
      occurrences: queue.length,
      disputed: disputes.length,
      disputesLeft: disputes.filter(({ decisions }) => decisions.length === 0).length,
      decided: queue.filter(({ decisions }) => decisions.length > 0).length,
      corrected: 0,
      flagged: 0,
      errorsLeft: 0,
      errorsSuspected: 0,
      unsynced: 0,
      conflicts: 0,
    },
  };
}

function scriptedHost(queue, preferences) {
  const change = (id, changes) => {
    const index = queue.findIndex((candidate) => candidate.id === id);
    queue[index] = { ...queue[index], ...changes };
    return { occurrences: [queue[index]], homographs: [homographOf(queue)] };
  };
  const isListed = { disputed: ({ disputed }) => disputed, flagged: ({ flagged }) => flagged };
  return {
    'app.state': () => ({
      preferences: { expert: 'Tester', language: 'en', theme: 'system', textScale: 1, ...preferences },
      systemUser: 'user',
      recent: [],
      warnings: [],
      corpus: '/work.magiah',
    }),
    'app.opening': () => ({ id: '1', path: '/work.magiah', blindMode: null }),
    'app.speak': () => null,
    'app.prefer': () => null,
    'corpus.overview': () => ({
      path: '/work.magiah',
      name: 'work',
      homographs: queue.length > 0 ? [homographOf(queue)] : [],
      sources: [{ name: 'classifier', kind: 'classifier' }],
      goldFolders: ['/gold'],
      bookmark: null,
      format: null,
      hasParses: false,
      isBuiltHere: false,
    }),
    refit: () => null,
    'family.find': () => null,
    'inventory.collocations': () => [],
    'jobs.list': () => [],
    'review.bookmark': () => null,
    'review.queue': ({ only, skip, limit }) =>
      queue
        .filter((view) => view.decisions.length === 0 && !skip.includes(view.id))
        .filter(isListed[only] ?? Boolean)
        .slice(0, limit),
    'review.occurrences': ({ ids }) => queue.filter(({ id }) => ids.includes(id)),
    'review.decide': ({ ids: [id], decision }) =>
      change(id, {
        label: decision.reading ?? null,
        decisions: [{ decision, who: 'Tester', at: '2026-01-01' }],
      }),
    'review.flag': ({ id, flagged }) => change(id, { flagged }),
    'review.note': ({ id, text }) =>
      change(id, { note: text || null, notes: text ? [{ who: 'Tester', text }] : [] }),
    'review.undo': () => null,
  };
}

export function openWindow(queue, preferences = {}) {
  return openWindowOn(scriptedHost(queue, preferences));
}

/** `host` has a function for each operation. */
export async function openWindowOn(host) {
  const calls = [];
  const bridge = {
    async call(name, input) {
      calls.push({ name, input: { ...input, requestId: undefined } });
      try {
        return { ok: true, value: await host[name](input) };
      } catch (error) {
        return { ok: false, failure: { kind: 'user', message: error.message } };
      }
    },
    setMenu: vi.fn(),
    onCommand: vi.fn(() => () => {}),
    onOpenFile: () => () => {},
  };
  window.magiah = bridge;
  useApp.setState(useApp.getInitialState());
  render(<App />);
  await act(launch);
  await flushRequests();
  return {
    host,
    bridge,
    sent: (name) => calls.filter((call) => call.name === name).map(({ input }) => input),
    /** Holds an operation's replies back, and returns the function that lets them go. */
    hold(name) {
      const [answer, gate] = [host[name], Promise.withResolvers()];
      host[name] = (input) => gate.promise.then(() => answer(input));
      onTestFinished(gate.resolve);
      return gate.resolve;
    },
  };
}

export const flushRequests = () => act(waitForEarlierTasks);

export function key(code, init = {}) {
  fireEvent.keyDown(document.activeElement ?? document.body, { code, ...init });
}

export const showing = () => document.querySelector('[data-occurrence]')?.getAttribute('data-occurrence');

export const untilShowing = (id) => waitFor(() => expect(showing()).toBe(id));
