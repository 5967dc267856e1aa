import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { CLASSES } from '../../limits.js';
import { bodyOf, bodyUpTo, playerId, type RouteEnv, type Services } from '../http/requests.js';
import { parse } from '../refusal.js';
import { roomCode } from '../tables/room-code.js';
import { checkLesson, lessonFields } from './lesson.js';
import { nextRace } from './next-race.js';
import { classesOf, deleteClass, openClass } from './rooms.js';

/** A list is too large for a socket's message, so rooms are opened here. A guest may teach. */
export function classRoutes({ database, hall, limits }: Services): Hono<RouteEnv> {
  const listLimit = bodyUpTo(CLASSES.listBytes, 'list-too-large');
  const codeOf = (c: Context<RouteEnv>): string =>
    parse(v.object({ code: roomCode }), c.req.param()).code;
  async function teacherOf(c: Context<RouteEnv>): Promise<Record<'teacherId' | 'address', string>> {
    const teacher = { teacherId: await playerId(c), address: limits.addressOf(c.env.incoming) };
    limits.spend('newClassesByAddress', teacher.address);
    return teacher;
  }
  const routes = new Hono<RouteEnv>();
  routes
    .get('/', async (c) => c.json(await classesOf(database, await playerId(c))))
    .post('/', listLimit, async (c) => {
      const teacher = await teacherOf(c);
      const { after, ...fields } = await bodyOf(c, {
        ...lessonFields,
        after: v.optional(roomCode),
      });
      const lesson = checkLesson(fields);
      if (after) await nextRace(hall, teacher, after, lesson);
      return c.json({ code: after ?? (await openClass(hall, teacher, lesson)).code }, 201);
    })
    .post('/:code/again', async (c) => {
      const { list } = await bodyOf(c, { list: v.picklist(['same', 'missed']) });
      await nextRace(hall, await teacherOf(c), codeOf(c), list);
      return c.json({ code: codeOf(c) }, 201);
    })
    .delete('/:code', async (c) => {
      await deleteClass(hall, await playerId(c), codeOf(c));
      return c.body(null, 204);
    });
  return routes;
}
