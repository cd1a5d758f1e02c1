// Replaces the part of Embind's JavaScript that copies a struct's fields. Embind's walks an object
// with for…in, which V8 does slowly for a large one: it took a tenth of a small fit's time.
// Emscripten runs this file at link time and copies the function's text into lsq.js. It links once
// more to write the types, and that run keeps its own version.
if (!EMBIND_GEN_MODE) {
  addToLibrary({
    _embind_finalize_value_object: (structType) => {
      const { name, rawConstructor, rawDestructor, fields } = structRegistrations[structType];
      const empty = Object.fromEntries(fields.map(({ fieldName }) => [fieldName, undefined]));
      // records.hpp gives each field's getter and setter the same type.
      const fieldTypes = fields.map(({ getterReturnType }) => getterReturnType);
      whenDependentTypesAreResolved([structType], fieldTypes, (types) => [
        {
          name,
          fromWireType(address) {
            const record = { ...empty };
            fields.forEach(({ fieldName, getter, getterContext }, k) => {
              record[fieldName] = types[k].fromWireType(getter(getterContext, address));
            });
            rawDestructor(address);
            return record;
          },
          toWireType(destructors, record) {
            const missing = fields.find(
              ({ fieldName }, k) => !types[k].optional && !(fieldName in record),
            );
            if (missing) throw new TypeError(`Missing field: "${missing.fieldName}"`);
            const address = rawConstructor();
            const copies = [];
            fields.forEach(({ fieldName, setter, setterContext }, k) => {
              setter(setterContext, address, types[k].toWireType(copies, record[fieldName]));
            });
            runDestructors(copies);
            destructors?.push(rawDestructor, address);
            return address;
          },
          argPackAdvance: GenericWireTypeSize,
          readValueFromPointer: readPointer,
          destructorFunction: rawDestructor,
        },
      ]);
    },
  });
}
