import type { Node } from 'web-tree-sitter';
import {
  field,
  getLastName,
  hasKeyword,
  listDeclarators,
  listMembers,
  listParameters,
  readDeclarator,
  type Declarator,
} from './syntax.ts';

const TYPE_KEYWORD = /\b(int|long|short|char|unsigned|float|double|bool|string)\b|</;

/**
 * What a whole program declares, by name. The rewriter has no type checker, so it knows only this.
 * A wrong guess makes the rewritten program fail to compile, and the original then runs instead.
 */
export class Symbols {
  readonly functions = new Set<string>();
  readonly functionMacros = new Set<string>();
  readonly typeMacros = new Set<string>();
  /** The names of all variables and constants, in any scope. */
  readonly values = new Set<string>();
  /** For each array, the most dimensions that a variable of its name has. */
  readonly dimensions = new Map<string, number>();
  /** Old C gives the last field of a struct one item, and allocates more room after it. */
  readonly openEndedFields = new Set<string>();
  /** For each class, the names of its static methods. */
  readonly staticMethods = new Map<string, Set<string>>();
  readonly typedefs = new Map<string, { type: Node; declarator: Declarator }>();
  /** True if an extra copy of an object could be noticed, as it would run the program's own code. */
  hasSpecialMembers = false;
  hasSubscriptOperator = false;

  constructor(roots: Node[]) {
    const find = (...types: string[]) => roots.flatMap((root) => root.descendantsOfType(types));
    const getName = (node: Node) => field(node, 'name')!.text;
    for (const macro of find('preproc_function_def')) this.functionMacros.add(getName(macro));
    for (const macro of find('preproc_def'))
      (TYPE_KEYWORD.test(field(macro, 'value')?.text ?? '') ? this.typeMacros : this.values).add(
        getName(macro),
      );
    for (const enumerator of find('enumerator')) this.values.add(getName(enumerator));
    for (const definition of find('type_definition'))
      for (const declarator of listDeclarators(definition))
        this.typedefs.set(declarator.name.text, { type: field(definition, 'type')!, declarator });
    for (const definition of find('function_definition')) this.addFunction(definition);
    for (const type of find('class_specifier', 'struct_specifier')) this.addClass(type);
    const declarations = [
      ...find('field_declaration'),
      ...find(
        'declaration',
        'parameter_declaration',
        'optional_parameter_declaration',
        'for_range_loop',
      ),
    ];
    for (const declaration of declarations)
      for (const variable of this.listVariables(declaration)) this.addVariable(variable);
  }

  /** Returns the declarators that declare variables, and not functions. */
  listVariables(declaration: Node): Declarator[] {
    return listDeclarators(declaration).flatMap((declarator): Declarator[] => {
      const { name, derivations } = declarator;
      if (name.type === 'structured_binding_declarator')
        return name.namedChildren.map((part) => ({ name: part, derivations: [] }));
      // A name that starts with `qs_` comes from a repair, and not from the student.
      if (!/^(field_)?identifier$/.test(name.type) || name.text.startsWith('qs_')) return [];
      if (derivations[0] !== 'function') return [declarator];
      // The parser takes `vector<int> row(n)` for a function, since `n` could be a type.
      const [first] = listParameters(declarator.function);
      const isVariable =
        declaration.type === 'declaration' && this.values.has(field(first, 'type')?.text ?? '');
      return isVariable ? [{ name, derivations: derivations.slice(1) }] : [];
    });
  }

  private addVariable({ name, derivations }: Declarator): void {
    this.values.add(name.text);
    const dimensions = derivations.filter((each) => each === 'array').length;
    this.dimensions.set(name.text, Math.max(dimensions, this.dimensions.get(name.text) ?? 0));
    if (name.type === 'field_identifier' && /^[01]$/.test(field(name.parent!, 'size')?.text ?? ''))
      this.openEndedFields.add(name.text);
  }

  private addFunction(definition: Node): void {
    const name = getLastName(readDeclarator(field(definition, 'declarator')!).name);
    this.functions.add(name.text);
    this.hasSubscriptOperator ||= /^operator\s*\[/.test(name.text);
    this.hasSpecialMembers ||= !!field(definition, 'body') && isSpecialMember(definition);
  }

  private addClass(type: Node): void {
    const [name, body] = [field(type, 'name'), field(type, 'body')];
    if (!name || !body) return;
    const statics = listMembers(body).filter((member) => hasKeyword(member, /^static$/));
    const names = statics.flatMap(listDeclarators).map(({ name }) => name.text);
    this.staticMethods.set(getLastName(name).text, new Set(names));
  }
}

/** True for a destructor, and for a constructor that copies or moves. */
export function isSpecialMember(definition: Node): boolean {
  const declarator = readDeclarator(field(definition, 'declarator')!);
  const name = getLastName(declarator.name);
  const parameterType = field(listParameters(declarator.function)[0], 'type');
  return (
    name.type === 'destructor_name' ||
    (!field(definition, 'type') && !!parameterType && getLastName(parameterType).text === name.text)
  );
}
