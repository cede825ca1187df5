// The recorder reads a variable through a description of its type. This writes the code that makes
// those descriptions. C++ does most of that with templates, but in C each type has to be spelled out.
import type { Node } from 'web-tree-sitter';
import type { CLanguage } from './parse.ts';
import type { Symbols } from './symbols.ts';
import {
  field,
  flatten,
  getLastName,
  hasKeyword,
  listDeclarators,
  type Derivation,
} from './syntax.ts';

/** A variable whose name clashes with one in a library gets this suffix, which users never see. */
export const RENAMED_SUFFIX = '_qs';

/** Returns a C string with the code as its author wrote it. */
export const quoteCode = (code: string): string =>
  JSON.stringify(code.replace(new RegExp(`${RENAMED_SUFFIX}\\b|(?<![\\w>])::`, 'g'), ''));

const STRING_EDIT = String.raw`\s*(\.\s*(push_back|pop_back|pb|append|erase|insert|resize)\b|\+=|\[[^\]\n]*\]\s*=(?!=))`;

export class TypeCode {
  /** The C structs that have a description, by tag or by typedef. */
  private readonly structs = new Set<string>();

  /** `code` is the program's text, without comments and strings. */
  constructor(
    roots: Node[],
    private readonly code: string,
    private readonly language: CLanguage,
    private readonly symbols: Symbols,
  ) {
    if (language === 'c')
      for (const struct of roots.flatMap((root) => root.descendantsOfType('struct_specifier'))) {
        const name = field(struct, 'body') && isAtFileScope(struct) && nameStruct(struct);
        if (name) this.structs.add(name);
      }
  }

  /** A struct may point to one that is defined later, so each file starts with these prototypes. */
  declareStructs(): string {
    return [...this.structs].map((name) => `const QsType *qs_struct_${name}(void);`).join('');
  }

  /** Returns an expression for the type of `value`, which was declared with this type and these derivations. */
  describe(
    value: string,
    type: Node | undefined,
    derivations: Derivation[],
    isParameter = false,
  ): string {
    if (this.language === 'cpp') {
      // A template cannot take an array of variable length.
      if (derivations[0] === 'array' && !isParameter)
        return `QS_ARRAY_OF(${value}, ${this.describe(`*${value}`, type, derivations.slice(1))})`;
      return this.isEditedInPlace(value) ? `qs::edited_type_of(${value})` : `QS_TYPE_OF(${value})`;
    }
    const typedef = type?.type === 'type_identifier' && this.symbols.typedefs.get(type.text);
    if (typedef && typedef.type.text !== type.text)
      return this.describe(
        value,
        typedef.type,
        [...derivations, ...typedef.declarator.derivations],
        isParameter,
      );
    const struct = type?.type === 'struct_specifier' && nameStruct(type);
    const isStruct = !!struct && this.structs.has(struct);
    if (derivations.includes('function')) return 'QS_UNKNOWN';
    if (!derivations.length) return isStruct ? `qs_struct_${struct}()` : `QS_TYPE_OF(${value})`;
    // `sizeof` would not compile for `void`, or for a library's type such as `FILE`.
    if (!isStruct && !this.isNumber(type)) return 'QS_UNKNOWN';
    const item = this.describe(`*${value}`, type, derivations.slice(1));
    return derivations[0] === 'array' && !isParameter
      ? `QS_ARRAY_OF(${value}, ${item})`
      : `QS_POINTER_TO(${item})`;
  }

  /** Returns the functions that describe a C struct. They go after its declaration. */
  defineStruct(struct: Node): string {
    const name = nameStruct(struct);
    if (!name || !isAtFileScope(struct)) return '';
    const type = field(struct, 'name') ? `struct ${name}` : name;
    return `QS_STRUCT(${name}, ${type}) { ${this.readFields(struct, `((${type} *)qs_object)->`)} }`;
  }

  /** Returns the members that describe a C++ class. They go before its closing brace. */
  defineClassMembers(type: Node): string {
    const name = nameStruct(type);
    if (!name) return '';
    const bases =
      type.children.find((child) => child.type === 'base_class_clause')?.namedChildren ?? [];
    const readBases = bases
      .filter((base) => /type|identifier/.test(base.type))
      .map((base) => `qs::read_base<${flatten(base)}>(this);`);
    return ` QS_CLASS(${quoteCode(name)}) { ${readBases.join('')}${this.readFields(type, 'this->')} }`;
  }

  private readFields(type: Node, owner: string): string {
    const members = field(type, 'body')!.namedChildren.filter(
      (member) =>
        member.type === 'field_declaration' &&
        !member.children.some(({ type }) => type === 'bitfield_clause'),
    );
    return members
      .flatMap((member) =>
        this.symbols
          .listVariables(member)
          .filter(({ name }) => this.hasStorage(member, name))
          .map(({ name, derivations }) => {
            const value = owner + name.text;
            return `qs_field(${quoteCode(name.text)}, &${value}, ${this.describe(value, field(member, 'type'), derivations)});`;
          }),
      )
      .join('');
  }

  /** False for an array with no size, and for a static member that is never defined. */
  private hasStorage(member: Node, name: Node): boolean {
    if (name.parent!.type === 'array_declarator' && !field(name.parent!, 'size')) return false;
    if (!hasKeyword(member, /^static$/) || hasKeyword(member, /^(inline|constexpr)$/)) return true;
    return !hasKeyword(member, /^const$/) && this.code.includes(`::${name.text}`);
  }

  private isNumber(type: Node | undefined): boolean {
    if (!type || type.text === 'void') return false;
    return (
      /^(primitive_type|sized_type_specifier|enum_specifier)$/.test(type.type) ||
      type.text === '_Bool' ||
      this.symbols.typeMacros.has(type.text)
    );
  }

  private isEditedInPlace(value: string): boolean {
    const [name] = /\w+$/.exec(value) ?? [];
    return new RegExp(String.raw`\b${name}${STRING_EDIT}|\bswap\s*\(\s*${name}\s*\[`).test(
      this.code,
    );
  }
}

function isAtFileScope({ parent }: Node): boolean {
  const scope =
    parent && /^(declaration|type_definition)$/.test(parent.type) ? parent.parent : parent;
  return /^(translation_unit|preproc_(if|el))/.test(scope!.type) && !isInFunction(scope!);
}

const isInFunction = (node: Node | null): boolean =>
  !!node && (node.type === 'function_definition' || isInFunction(node.parent));

/** Returns the tag of a struct or a class, or else the name that its `typedef` gives it. */
function nameStruct(struct: Node): string | undefined {
  const tag = field(struct, 'name');
  if (tag) return getLastName(tag).text;
  if (struct.parent!.type !== 'type_definition') return undefined;
  return listDeclarators(struct.parent!).find(({ derivations }) => !derivations.length)?.name.text;
}
