import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../host/host.ts';
import { say } from '../i18n/say.ts';
import { ErrorMessage } from './ErrorMessage.tsx';

interface Props<Value> {
  query: UseQueryResult<Value>;
  children: (value: Value) => ReactNode;
}

export function QueryResult<Value>({ query, children }: Props<Value>): ReactNode {
  if (query.error) return <ErrorMessage>{messageOf(query.error)}</ErrorMessage>;
  if (query.data !== undefined) return children(query.data);
  return (
    <p className="waiting" aria-busy>
      {say`Working it out…`}
    </p>
  );
}
