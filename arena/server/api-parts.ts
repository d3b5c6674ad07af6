import { type Static, Type } from '@sinclair/typebox';
import { ApiError } from '../../protocol/api.ts';
import { limits } from '../../protocol/limits.ts';
import { defaultPageSize } from '../store/paging.ts';

export const Paging = Type.Object({
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: limits.pageSize, default: defaultPageSize })),
  after: Type.Optional(Type.String({ pattern: '^[0-9]{1,15}$', description: 'The `next` of the page before.' })),
});

export const ById = Type.Object({ id: Type.String() });
export type ById = { Params: Static<typeof ById> };

export const failure = { '4xx': ApiError };
