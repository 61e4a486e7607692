// jest's environment for Node, with an ordinary global object.
//
// In jest's own, each use of a global such as `Math` is a slow call, which the library and the
// type checker make in their inner loops. Node has had the other kind since 20.18.

const vm = require("node:vm");
const { TestEnvironment } = require("jest-environment-node");

module.exports = class extends TestEnvironment {
  constructor(...args) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants?.DONT_CONTEXTIFY);
    try {
      super(...args);
    } finally {
      vm.createContext = createContext;
    }
  }
};
