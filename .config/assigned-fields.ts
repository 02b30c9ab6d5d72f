import { parseSync, Visitor } from 'vite';

/** Blanks each declaration of a field, such as `scene;`, that says nothing because the constructor assigns the field. */
export function withoutAssignedFields(code: string): string {
  const visitor = new Visitor({
    ClassBody({ body }) {
      const constructor = body.find((member) => 'kind' in member && member.kind === 'constructor');
      const assignments = constructor ? code.slice(constructor.start, constructor.end) : '';
      for (const { start, end } of body) {
        const name = /^(\w+);$/.exec(code.slice(start, end))?.[1];
        if (name && assignments.includes(`this.${name} = `))
          code = code.slice(0, start) + ' '.repeat(end - start) + code.slice(end);
      }
    },
  });
  visitor.visit(parseSync('module.js', code).program);
  return code;
}
