import type { FastifyInstance } from 'fastify';
import { DeclarationError } from '../../core/DeclarationError';
import { messageOf } from '../../core/values';
import type { Context } from '../context';
import { validatorOf } from '../http/validation';
import { addCreateRoute } from './create';
import { addGetRoute } from './getOne';
import { addListRoutes } from './list';
import { addRemoveRoute } from './remove';
import { addUpdateRoute } from './update';

const ROUTES = {
  read: [addListRoutes, addGetRoute],
  create: [addCreateRoute],
  update: [addUpdateRoute],
  remove: [addRemoveRoute],
};

export function addResourceRoutes(api: FastifyInstance, context: Context): void {
  for (const resource of context.catalog.resources) {
    try {
      validatorOf(resource);
    } catch (error) {
      throw new DeclarationError(`${resource.name}.resource.ts`, messageOf(error));
    }
    for (const add of resource.calls.flatMap((call) => ROUTES[call])) add(api, context, resource);
  }
}
