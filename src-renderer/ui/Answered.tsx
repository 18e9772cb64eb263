import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../host/host.ts';
import { say } from '../i18n/say.ts';
import { Problem } from './Problem.tsx';

interface Props<Value> {
  query: UseQueryResult<Value>;
  children: (value: Value) => ReactNode;
}

export function Answered<Value>({ query, children }: Props<Value>): ReactNode {
  if (query.error) return <Problem>{messageOf(query.error)}</Problem>;
  if (query.data !== undefined) return children(query.data);
  return (
    <p className="waiting" aria-busy>
      {say`Working it out…`}
    </p>
  );
}
